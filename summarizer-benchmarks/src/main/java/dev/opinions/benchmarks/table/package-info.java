/** Lays out the benchmarks' results. */
@NullMarked
package dev.opinions.benchmarks.table;

import org.jspecify.annotations.NullMarked;
