//! Scales pictures, and turns them into pixels or a JPEG.

use js_sys::Reflect;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::globals::document;
use crate::game::picture::Photo;
use crate::scan::Pixels;

const JPEG_QUALITY: f64 = 0.82;

/// A size of the same proportions, with no side longer than `most_side`.
pub(super) fn scaled_down(size: [u32; 2], most_side: u32) -> [u32; 2] {
    let scale = (f64::from(most_side) / f64::from(size[0].max(size[1]))).min(1.0);
    size.map(|side| (f64::from(side) * scale).round().max(1.0) as u32)
}

pub(super) struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    /// `image` is anything that a canvas can draw. It is scaled down to `most_side` if it is larger.
    pub fn of_image(image: &JsValue, size: [u32; 2], most_side: u32) -> Result<Self, JsValue> {
        let [width, height] = scaled_down(size, most_side);
        let canvas = Self::new(width, height)?;
        let (width, height) = (width.into(), height.into());
        // JPEG would turn transparency black.
        canvas.context.set_fill_style_str("white");
        canvas.context.fill_rect(0.0, 0.0, width, height);
        Reflect::set(&canvas.context, &"imageSmoothingQuality".into(), &"medium".into())?;
        canvas.context.draw_image_with_image_bitmap_and_dw_and_dh(
            image.unchecked_ref(),
            0.0,
            0.0,
            width,
            height,
        )?;
        Ok(canvas)
    }

    pub fn of_pixels(pixels: &Pixels) -> Result<Self, JsValue> {
        let canvas = Self::new(pixels.width, pixels.height)?;
        canvas.context.put_image_data(
            &ImageData::new_with_u8_clamped_array(Clamped(&pixels.bytes), pixels.width)?,
            0.0,
            0.0,
        )?;
        Ok(canvas)
    }

    pub fn fitted(&self, most_side: u32) -> Result<Self, JsValue> {
        Self::of_image(&self.element, [self.element.width(), self.element.height()], most_side)
    }

    pub fn pixels(&self) -> Result<Pixels, JsValue> {
        let (width, height) = (self.element.width(), self.element.height());
        let bytes = self.context.get_image_data(0.0, 0.0, width.into(), height.into())?.data().0;
        Ok(Pixels { width, height, bytes })
    }

    pub fn photo(&self) -> Option<Photo> {
        let address = self
            .element
            .to_data_url_with_type_and_encoder_options("image/jpeg", &JPEG_QUALITY.into())
            .ok()?;
        Some(Photo { width: self.element.width(), height: self.element.height(), address })
            .filter(Photo::is_plain_jpeg)
    }

    fn new(width: u32, height: u32) -> Result<Self, JsValue> {
        let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        element.set_width(width);
        element.set_height(height);
        let context = element.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        Ok(Self { element, context })
    }
}
