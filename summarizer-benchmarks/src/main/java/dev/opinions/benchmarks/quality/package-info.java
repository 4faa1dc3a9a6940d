/** Compares the samplers by how much of a corpus's summary their samples keep. */
@NullMarked
package dev.opinions.benchmarks.quality;

import org.jspecify.annotations.NullMarked;
