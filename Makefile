PREFIX ?= $(HOME)/.local/opt/rosehip

BUILD := $(or $(CARGO_TARGET_DIR),target)/release
MACHINE := $(shell uname -m)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
RELEASE := dist/rosehip-$(VERSION)-$(MACHINE)

ifeq ($(filter Linux-x86_64 Linux-aarch64,$(shell uname -s)-$(MACHINE)),)
$(error rosehip runs only on x86-64 and Arm64 Linux, and this is $(shell uname -s) on $(MACHINE))
endif

BUILD_PACKAGES := g++ clang-22 lld-22 llvm-22-dev libclang-rt-22-dev libomp-22-dev rocm-device-libs python3-venv
TEST_PACKAGES := llvm-22-tools gdb cmake pkgconf libopenmpi-dev openmpi-bin librocprim-dev libeigen3-dev libblas3
NVCC_TESTS := warps process cuda lenient ptx cccl libraries driver
PORTED_TESTS := gemm_ex|level3|lu_batched|status|epilogues|plan_many|multiply_convert

.PHONY: build run test test-arm64 test-arm64-quick lint install dist deb clean

build:
	@packaging/require $(BUILD_PACKAGES)
	cargo build --release
	packaging/cccl "$(BUILD)"
	@echo "rosehip is ready in $$("$(BUILD)/hipconfig" --path)/bin"

run: build
	"$(BUILD)/hipcc" examples/dot_product.hip -o "$(BUILD)/dot_product"
	"$(BUILD)/dot_product"

test: export ROSEHIP_COMPILER_VERIFY := 1
test: build
	@packaging/require $(TEST_PACKAGES)
	cargo test --release --no-fail-fast
	"$(BUILD)/rosehip" test tests/hip
	tests/run --bin "$(BUILD)" programs tests/programs
	tests/run --bin "$(BUILD)" faults tests/faults
	tests/run --bin "$(BUILD)" reports tests/reports
	for folder in $(NVCC_TESTS); do tests/run --bin "$(BUILD)" nvcc tests/$$folder || exit; done
	tests/run --bin "$(BUILD)" ported tests/libraries --only '$(PORTED_TESTS)'
	ROSEHIP_SCALAR=1 tests/run --bin "$(BUILD)" nvcc tests/warps
# These packages have no wheels for Arm64.
ifeq ($(MACHINE),x86_64)
	tests/hip-python/run "$(BUILD)"
	tests/cupy/run "$(BUILD)"
endif
	tests/gpu/assemble "$(BUILD)"

ifeq ($(MACHINE),aarch64)
test-arm64 test-arm64-quick:
	@echo "There is nothing to emulate: on this machine, make test tests Arm64"
else
test-arm64: build
	tests/arm64/run "$(BUILD)" all

test-arm64-quick: build
	tests/arm64/run "$(BUILD)" quick
endif

lint:
	@packaging/require $(BUILD_PACKAGES)
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings
	.ci/lint-python

install: build
	packaging/stage "$(BUILD)" "$(DESTDIR)$(PREFIX)"
	@echo "Add $(PREFIX)/bin to your PATH"

dist: build
	packaging/archive "$(BUILD)" $(RELEASE).tar.gz

deb: build
	packaging/deb "$(BUILD)" $(RELEASE).deb

clean:
	cargo clean
	rm -rf dist
