use super::harness::*;
use crate::engine::Engine;

/// Solves with a new engine, and returns how many tables it had to build and save.
fn tables_built(host: &Recorder) -> usize {
    let puzzle = puzzle("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", "blank-last");
    assert_eq!(host.solve(&Engine::default(), &puzzle, SMALL).moves.len(), 52);
    host.saves.take()
}

#[test]
fn sound_tables_are_loaded_and_any_other_is_built_again() {
    let host = Recorder::default();
    assert_eq!(tables_built(&host), 2);
    let sound = host.saved.borrow().clone();
    assert_eq!(tables_built(&host), 0);

    type Fault = fn(&mut Saved);
    let faults: [(&str, Fault); 5] = [
        ("one bit flipped", |saved| saved.first_entry().unwrap().get_mut().0[12_345] ^= 4),
        ("zeroed", |saved| saved.first_entry().unwrap().get_mut().0.fill(0)),
        ("cut short", |saved| saved.first_entry().unwrap().get_mut().0.truncate(1000)),
        ("evicted", |saved| _ = saved.pop_first()),
        ("replaced by another of its size", |saved| {
            let other = saved.last_key_value().unwrap().1.clone();
            saved.first_entry().unwrap().insert(other);
        }),
    ];
    for (name, fault) in faults {
        fault(&mut host.saved.borrow_mut());
        assert_eq!(tables_built(&host), 1, "{name}");
        assert!(*host.saved.borrow() == sound, "{name}");
    }
}

#[test]
fn mirror_images_and_transposes_share_their_tables() {
    let host = Recorder::default();
    host.solve(&Engine::default(), &puzzle("1 2 3 4 5/6 7 8 9 10/11 12 13 0 14", "blank-last"), SMALL);
    assert!(host.saves.take() > 0);
    host.solve(&Engine::default(), &puzzle("1 0 2/3 4 5/6 7 8/9 10 11/12 13 14", "blank-first"), SMALL);
    assert_eq!(host.saves.take(), 0);
}
