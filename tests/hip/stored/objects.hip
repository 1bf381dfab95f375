/* HIT_START
 * BUILD_CMD: portable %hc %S/version_1_portable.o -o %T/portable ARCHITECTURE x86_64
 * BUILD_CMD: finished %hc %S/version_1_finished.o -o %T/finished ARCHITECTURE x86_64
 * BUILD_CMD: relocatable %hc %S/version_1_relocatable.o -o %T/relocatable ARCHITECTURE x86_64
 * BUILD_CMD: by_nvcc %hip-path/cuda/bin/nvcc %S/version_1_nvcc.o -o %T/by_nvcc ARCHITECTURE x86_64
 * TEST: portable ENVIRONMENT ROSEHIP_DEVICE=cpu ARCHITECTURE x86_64
 * TEST_NAMED: portable portable_scalar ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1 ARCHITECTURE x86_64
 * TEST: finished ENVIRONMENT ROSEHIP_COMPILER=missing ARCHITECTURE x86_64
 * TEST: relocatable ENVIRONMENT ROSEHIP_DEVICE=cpu ARCHITECTURE x86_64
 * TEST: by_nvcc ENVIRONMENT ROSEHIP_DEVICE=cpu ARCHITECTURE x86_64
 * HIT_END
 */
// Every later release must link and run the objects that an earlier one built, from version_1_program.cu.
