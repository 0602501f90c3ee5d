# shellcheck shell=bash
# Builds the benchmark's peer, a package of its own so that none of it reaches the product.

# peer_cargo SUBCOMMAND [ARGUMENT]…
# slidy uses one library feature that is not stable yet in Rust 1.96.
peer_cargo() {
  RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zcrate-attr=feature(isolate_most_least_significant_one) -Aunused_features -Astable_features' \
    cargo "$1" --locked --manifest-path bench/peer/Cargo.toml "${@:2}"
}
