//! The Web Lock by which one tab owns a game.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot;
use js_sys::{Function, JSON, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use super::globals::window;
use crate::game::GameId;

// `web-sys` has this API only behind a flag for unstable ones.
#[wasm_bindgen]
extern "C" {
    type LockManager;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, options: &JsValue, holder: &Function) -> Promise;
}

/// A page on plain HTTP has none.
fn manager() -> Option<LockManager> {
    Reflect::get(&window().navigator(), &"locks".into())
        .ok()
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
}

pub(super) fn has_locks() -> bool {
    manager().is_some()
}

/// The game, and a sender that lets the lock go when it is dropped.
type Claim = (GameId, oneshot::Sender<()>);

#[derive(Default)]
pub(super) struct GameLock(RefCell<Option<Rc<Claim>>>);

impl GameLock {
    /// Takes the game from any tab that has it. `lose` is called if another tab takes it in turn.
    pub fn hold(&self, game: Option<GameId>, lose: impl FnOnce() + 'static) {
        if self.0.borrow().as_ref().map(|held| held.0) == game {
            return;
        }
        self.0.take();
        let (Some(game), Some(manager)) = (game, manager()) else { return };
        let (release, released) = oneshot::channel();
        let claim = Rc::new((game, release));
        let is_claimed = Rc::downgrade(&claim);
        self.0.replace(Some(claim));
        let holder = Closure::once_into_js(|| future_to_promise(async { Ok(released.await.is_ok().into()) }));
        let options = JSON::parse(r#"{"steal":true}"#).unwrap_throw();
        let request =
            manager.request(&format!("slidestar.game.{}", game.0), &options, holder.unchecked_ref());
        spawn_local(async move {
            // Any other error means that the browser denies the page its locks.
            let is_stolen =
                |error: JsValue| Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
            if JsFuture::from(request).await.is_err_and(is_stolen) && is_claimed.strong_count() > 0 {
                lose();
            }
        });
    }
}
