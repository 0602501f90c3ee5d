//! The two convolutional networks. `training/` makes them, and `docs/scan.md` describes how.

use std::sync::LazyLock;

use rten::{Model, ModelOptions, op_registry};
use rten_tensor::NdTensor;

pub(super) static DETECTOR: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("detector.onnx")));
pub(super) static CLASSIFIER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("classifier.onnx")));

pub(super) struct Network(Model);

impl Network {
    fn load(file: &'static [u8]) -> Self {
        let operators = op_registry!(Add, Conv, DequantizeLinear, Relu, Resize);
        Self(ModelOptions::with_ops(operators).load_static_slice(file).expect("the network is valid ONNX"))
    }

    /// Both tensors are indexed by picture, channel, row and column.
    pub fn run(&self, pictures: NdTensor<f32, 4>) -> NdTensor<f32, 4> {
        let output = self.0.run_one(pictures.into(), None).expect("the network takes pictures of this size");
        output.try_into().expect("the network gives four axes of floats")
    }
}
