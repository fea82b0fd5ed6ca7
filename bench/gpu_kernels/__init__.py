"""What can be seen of the models' GPU kernels without a GPU."""
