//! NVIDIA GPUs as devices, through the driver alone.
