/** Times the samplers on generated corpora, alone and beside a NumPy peer. */
@NullMarked
package dev.opinions.benchmarks.sampling;

import org.jspecify.annotations.NullMarked;
