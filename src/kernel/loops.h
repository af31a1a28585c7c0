/* The loops of a kernel, written once. The including file first defines:
 *
 *   lanes, LANES              a vector of 16 or 32 bytes
 *   lanes_load, lanes_store   unaligned
 *   lanes_splat, lanes_min, lanes_or
 *   lanes_add(a, b)           saturates at 255
 *   lanes_lack(a, bit)        255 where `a` lacks the bit, and 0 elsewhere
 *   lanes_shift_in(a, next)   each lane takes the one after it, and the last takes next[0]
 *   lanes_store_first(to, a)  stores lane 0
 *   lanes_transpose(w, k, to) lane i of to[b] is byte b of w[i * 64 / LANES + k]
 *   free_of_8, free_of_32     a bit for each int that is zero
 *   pack_group, GROUP_CELLS   see pack.h
 *
 * lanes_shift_in may read, and lanes_store_first overwrite, a whole vector. */
#include "kernel/layers.h"
#include "kernel/pack.h"
#include "kernel/probe.h"
#include "kernel/wavefront.h"

#define KERNEL(name) \
    { name, probe, sweep_layers, sweep_strip, pack_cells, pack_rows }
