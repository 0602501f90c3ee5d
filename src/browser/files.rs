//! Text and photos from the player's files, and a file for the player.

use std::rc::Rc;

use gloo_file::ObjectUrl;
use gloo_file::futures::read_as_text;
use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlElement, HtmlImageElement, ImageBitmap, ImageBitmapOptions, ResizeQuality};

use super::canvas::{Canvas, scaled_down};
use super::globals::{document, window};
use crate::game::picture::Photo;
use crate::game::saved::MOST_BACKUP_BYTES;
use crate::game::scan::Shot;
use crate::game::{MOST_TEXT_BYTES, Refusal};
use crate::scan::{MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS, MOST_SIDE, Pixels};

/// Sharp on the largest board, and small enough for web storage.
const PHOTO_SIDE: u32 = 1400;

/// `read_as_text` uses a `FileReader`, which heeds a UTF-16 byte-order mark. `File::text` does not.
pub(crate) async fn read_text(file: &File) -> Result<String, Refusal> {
    if file.size() > MOST_TEXT_BYTES as f64 {
        return Err(Refusal::TooLong);
    }
    read_as_text(&file.clone().into()).await.map_err(|_| Refusal::UnreadableFile)
}

pub(crate) async fn read_backup(file: &File) -> Result<String, Refusal> {
    if file.size() > MOST_BACKUP_BYTES as f64 {
        return Err(Refusal::NotABackup);
    }
    read_as_text(&file.clone().into()).await.map_err(|_| Refusal::UnreadableFile)
}

/// Has the browser save a text as a file.
pub(crate) fn download(name: &str, text: &str) {
    const LONGEST_DOWNLOAD_MILLISECONDS: u32 = 60_000;
    let address = ObjectUrl::from(gloo_file::Blob::new_with_options(text, Some("application/octet-stream")));
    let click = || {
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &address)?;
        link.set_attribute("download", name).map(|()| link.click())
    };
    click().unwrap_throw();
    Timeout::new(LONGEST_DOWNLOAD_MILLISECONDS, move || drop(address)).forget();
}

/// A photo for the tiles.
pub(crate) async fn read_picture(file: &Blob) -> Result<Photo, Refusal> {
    let canvas = decode(file, PHOTO_SIDE).await?;
    let photo =
        || if is_blank(&canvas).ok()? { Some(Err(Refusal::BlankPicture)) } else { canvas.photo().map(Ok) };
    photo().unwrap_or(Err(Refusal::NotAPicture))
}

/// A picture to be scanned.
pub(crate) async fn read_shot(file: &Blob) -> Result<Rc<Shot>, Refusal> {
    let canvas = decode(file, MOST_SIDE).await?;
    let shot =
        || Some(Shot { pixels: Some(canvas.pixels().ok()?), photo: canvas.photo()?.into(), is_frame: false });
    shot().map(Rc::new).ok_or(Refusal::NotAPicture)
}

pub(super) async fn pixels_of(photo: &Photo, most_side: u32) -> Result<Pixels, Refusal> {
    let image = load_image(&photo.address).await.map_err(|_| Refusal::DamagedPicture)?;
    let canvas = Canvas::of_image(&image, [photo.width, photo.height], most_side);
    canvas.and_then(|canvas| canvas.pixels()).map_err(|_| Refusal::DamagedPicture)
}

/// An image element knows its size before it is decoded, but shows as much as it can of a truncated file. A bitmap
/// needs all of the file, and is decoded off the page's thread. Both are upright. SVG has no bitmap.
async fn decode(file: &Blob, most_side: u32) -> Result<Canvas, Refusal> {
    if file.size() > MOST_PICTURE_BYTES as f64 {
        return Err(Refusal::PictureTooLarge);
    }
    let address = ObjectUrl::from(gloo_file::Blob::from(file.clone()));
    let image = load_image(&address).await.map_err(|_| Refusal::NotAPicture)?;
    let size = [image.natural_width(), image.natural_height()];
    if u64::from(size[0]) * u64::from(size[1]) > MOST_PICTURE_PIXELS {
        return Err(Refusal::PictureTooLarge);
    }
    if file.type_() == "image/svg+xml" {
        return Canvas::of_image(&image, size, most_side).map_err(|_| Refusal::NotAPicture);
    }
    // At its own size, the bitmap of a 48-megapixel photo would take 195 MB.
    let ([width, height], options) = (scaled_down(size, most_side), ImageBitmapOptions::new());
    options.set_resize_width(width);
    options.set_resize_height(height);
    options.set_resize_quality(ResizeQuality::Medium);
    let decoding = window()
        .create_image_bitmap_with_blob_and_image_bitmap_options(file, &options)
        .map_err(|_| Refusal::NotAPicture)?;
    let bitmap: ImageBitmap =
        JsFuture::from(decoding).await.map_err(|_| Refusal::DamagedPicture)?.unchecked_into();
    let canvas = Canvas::of_image(&bitmap, [width, height], most_side);
    bitmap.close();
    canvas.map_err(|_| Refusal::NotAPicture)
}

/// Whether every tile would look the same.
fn is_blank(canvas: &Canvas) -> Result<bool, JsValue> {
    const LEAST_VISIBLE_DIFFERENCE: u8 = 8;
    let bytes = canvas.fitted(64)?.pixels()?.bytes;
    let first_pixel = bytes[..4].iter().cycle();
    Ok(bytes
        .iter()
        .zip(first_pixel)
        .all(|(&channel, &first)| channel.abs_diff(first) < LEAST_VISIBLE_DIFFERENCE))
}

async fn load_image(address: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(address);
    JsFuture::from(Promise::new(&mut |done, failed| {
        image.set_onload(Some(&done));
        image.set_onerror(Some(&failed));
    }))
    .await?;
    Ok(image)
}
