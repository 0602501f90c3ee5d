//! Detections that lie in rows and columns, as a board's labels do.

use super::classifier::Crop;
use super::detector::Detection;
use crate::scan::geometry::{Homography, Point};

/// A cell's column and row. Its centre has those coordinates.
pub(super) type Site = [i32; 2];

/// How firmly a fit keeps to an affine map.
const STIFFNESS: f64 = 1.0;

pub(super) fn centre_of([column, row]: Site) -> Point {
    Point::new(column.into(), row.into())
}

#[derive(Clone)]
pub(super) struct Lattice {
    pub members: Vec<(Site, Detection)>,
    pub to_picture: Homography,
}

impl Lattice {
    /// Fails if the members are in one line.
    pub fn new(members: Vec<(Site, Detection)>) -> Option<Self> {
        let pairs: Vec<_> = members.iter().map(|&(site, member)| (centre_of(site), member.centre)).collect();
        Some(Self { to_picture: Homography::fit(&pairs, STIFFNESS)?, members })
    }

    /// With the sites named as they are if the board's top lies a quarter turn further clockwise.
    pub fn turned(&self) -> Option<Self> {
        Self::new(self.members.iter().map(|&([column, row], member)| ([row, -column], member)).collect())
    }

    pub fn keeping(&self, is_kept: impl Fn(Site) -> bool) -> Option<Self> {
        Self::new(self.members.iter().copied().filter(|&(site, _)| is_kept(site)).collect())
    }

    /// The rectangle around the members.
    pub fn span(&self) -> Span {
        let along = |axis: usize| self.members.iter().map(move |(site, _)| site[axis]);
        Span {
            first: [0, 1].map(|axis| along(axis).min().unwrap_or(0)),
            last: [0, 1].map(|axis| along(axis).max().unwrap_or(0)),
        }
    }

    /// 1 if its rows run from left to right in the picture, and -1 if they run the other way.
    pub fn uprightness(&self) -> f32 {
        self.to_picture.axes_at(centre_of(self.members[0].0)).column(0).normalize().x as f32
    }

    /// Where to read those sites. `zoom` makes the digits that many times as high as they seemed.
    pub fn crops(&self, sites: impl Iterator<Item = Site>, zoom: f64) -> Vec<Crop> {
        let cell_side = |site| self.to_picture.axes_at(centre_of(site)).determinant().abs().sqrt();
        let mut shares: Vec<_> =
            self.members.iter().map(|&(site, member)| member.height / cell_side(site)).collect();
        shares.sort_by(f64::total_cmp);
        let crop = |site| {
            let fitted = self.to_picture.map(centre_of(site));
            let member = self.members.iter().find(|(other, _)| *other == site);
            Crop {
                centre: member.map_or(fitted, |(_, member)| fitted.lerp(&member.centre, 0.5)),
                axes: self.to_picture.axes_at(centre_of(site)),
                digit_height: zoom * shares[shares.len() / 2] * cell_side(site),
            }
        };
        sites.map(crop).collect()
    }
}

/// A rectangle of sites.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub first: Site,
    pub last: Site,
}

impl Span {
    /// The numbers of columns and rows.
    pub fn size(self) -> [usize; 2] {
        [0, 1].map(|axis| (self.last[axis] - self.first[axis] + 1).max(0) as usize)
    }

    pub fn contains(self, site: Site) -> bool {
        (0..2).all(|axis| (self.first[axis]..=self.last[axis]).contains(&site[axis]))
    }

    /// Row by row.
    pub fn sites(self) -> impl Iterator<Item = Site> + Clone {
        (self.first[1]..=self.last[1])
            .flat_map(move |row| (self.first[0]..=self.last[0]).map(move |column| [column, row]))
    }

    /// The site's place in `sites`.
    pub fn index_of(self, [column, row]: Site) -> usize {
        (row - self.first[1]) as usize * self.size()[0] + (column - self.first[0]) as usize
    }

    pub fn widened(self, by: i32) -> Self {
        Self { first: self.first.map(|at| at - by), last: self.last.map(|at| at + by) }
    }

    /// Every rectangle inside it that has at least two columns and two rows.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let ending = move |first: Site| {
            Self { first: first.map(|at| at + 1), ..self }.sites().map(move |last| Self { first, last })
        };
        self.sites().flat_map(ending)
    }
}
