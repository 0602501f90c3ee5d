//! The pixels of a stream's frames, in a worker.

use std::cell::OnceCell;

use js_sys::{JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d};

use crate::scan::watch::Frame;
use crate::scan::{MOST_SIDE, Pixels};

/// It is made for the first frame, so a worker that only reads a picture has none.
#[derive(Default)]
pub(super) struct Canvas(OnceCell<OffscreenCanvasRenderingContext2d>);

impl Canvas {
    pub fn frame<'a>(&'a self, bitmap: &'a ImageBitmap) -> impl Frame + 'a {
        let make = || {
            let options = JSON::parse(r#"{"willReadFrequently":true,"alpha":false}"#)?;
            let context = OffscreenCanvas::new(1, 1)?.get_context_with_context_options("2d", &options)?;
            context.map(JsCast::unchecked_into).ok_or(JsValue::NULL)
        };
        let scale = (f64::from(bitmap.width().max(bitmap.height())) / f64::from(MOST_SIDE)).max(1.0);
        BitmapFrame { context: self.0.get_or_init(|| make().unwrap_throw()), bitmap, scale }
    }
}

struct BitmapFrame<'a> {
    context: &'a OffscreenCanvasRenderingContext2d,
    bitmap: &'a ImageBitmap,
    /// How many of the bitmap's pixels make one of the frame's.
    scale: f64,
}

impl Frame for BitmapFrame<'_> {
    fn size(&self) -> [u32; 2] {
        [self.bitmap.width(), self.bitmap.height()]
            .map(|side| (f64::from(side) / self.scale).round().max(1.0) as u32)
    }

    fn part(&self, origin: [f64; 2], extent: [f64; 2], [width, height]: [u32; 2]) -> Pixels {
        let (context, [left, top, across, down]) =
            (self.context, [origin[0], origin[1], extent[0], extent[1]].map(|at| at * self.scale));
        let read = || {
            // Setting a canvas's size also clears it, and resets its smoothing.
            context.canvas().set_width(width);
            context.canvas().set_height(height);
            Reflect::set(context, &"imageSmoothingQuality".into(), &"medium".into())?;
            context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                self.bitmap,
                left,
                top,
                across,
                down,
                0.0,
                0.0,
                width.into(),
                height.into(),
            )?;
            context.get_image_data(0.0, 0.0, width.into(), height.into())
        };
        Pixels { width, height, bytes: read().unwrap_throw().data().0 }
    }
}
