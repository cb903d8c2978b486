from dobleseis.features.play.kernel_cache import choose_kernel_cache

# Before any test imports numba, so that the tests and their workers compile the kernel once.
choose_kernel_cache()
