# A thin front for CMake. Plain `make` installs nothing; the other targets run scripts/setup.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
TEST_MARKS ?= not long
TEST_BUILD ?= build/dev
FUZZERS ?= reader solver low_limits
FUZZ_SECONDS ?= 60
EXAMPLE = [[0,0,0,0,0,1],[1,1,0,0,1,0],[0,0,0,0,1,1],[0,0,1,0,1,0],[0,1,1,0,0,0],[0,1,1,0,0,0]]
MAKEFLAGS += --no-print-directory

# $(call build,FOLDER,CMAKE OPTIONS,TARGETS)
build = cmake -S . -B $(1) --log-level=WARNING $(2) >/dev/null && \
        cmake --build $(1) -j $(JOBS) --target $(or $(3),all)

.PHONY: all run test bench fuzz web install uninstall package clean

all:
	@command -v cmake >/dev/null || { echo "cmake is missing; 'make run' installs it" >&2; exit 1; }
	@$(call build,build)

run:
	@scripts/setup build readme
	@$(call build,build) >/dev/null
	build/snakemaze solve --route '$(EXAMPLE)'

test:
	@scripts/setup build test
	@$(call build,$(TEST_BUILD),-DSNAKEMAZE_DEVELOP=ON $(TEST_OPTIONS)) >/dev/null
	cd $(TEST_BUILD) && ctest -j $(JOBS) --output-on-failure
	SNAKEMAZE_BUILD=$(TEST_BUILD) PYTHONDONTWRITEBYTECODE=1 \
	    pytest -m '$(TEST_MARKS)' $$(pytest --help | grep -q numprocesses && echo -n$(JOBS))

bench:
	@scripts/setup build bench
	@$(call build,build,,all race measure) >/dev/null
	python3 bench/run.py build
	python3 bench/verdicts.py build/snakemaze
	python3 bench/repairs.py build/snakemaze
	python3 bench/grading.py build/snakemaze

fuzz:
	@scripts/setup build fuzz
	@$(call build,build/fuzzing,-DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS='$(FUZZ_FLAGS)',$(FUZZERS:%=fuzz_%)) >/dev/null
	$(foreach name,$(FUZZERS),mkdir -p build/fuzzing/corpus/$(name) && \
	    build/fuzzing/fuzz/fuzz_$(name) -max_total_time=$(FUZZ_SECONDS) -timeout=30 \
	    -artifact_prefix=build/fuzzing/ $(FUZZ_OPTIONS) build/fuzzing/corpus/$(name) \
	    $(if $(filter reader,$(name)),-max_len=6000 -dict=fuzz/reader.dict tests/samples,$(SKETCHES)) &&) true
fuzz: SKETCHES = -max_len=120 -len_control=0 -entropic_scale_per_exec_time=1
fuzz: FUZZ_FLAGS = -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all \
                   -fno-sanitize-coverage=trace-cmp

web:
	@scripts/setup web
	@test web/node_modules/.package-lock.json -nt web/package-lock.json || \
	    (echo "Installing with npm: the packages of web/package.json" >&2 && cd web && npm ci --omit=dev --loglevel=error)
	node web/build.mjs

install:
	@scripts/setup build
	-@scripts/setup manual
	@$(call build,build) >/dev/null
	DESTDIR='$(DESTDIR)' cmake --install build --prefix '$(PREFIX)'

uninstall:
	DESTDIR='$(DESTDIR)' cmake -DPREFIX='$(PREFIX)' -P cmake/uninstall.cmake

package:
	@scripts/setup build manual package
	@$(call build,build) >/dev/null
	cd build && cpack

clean:
	rm -rf build
