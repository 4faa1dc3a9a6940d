/** Trains the lexicon that is embedded in core. */
@NullMarked
package dev.opinions.benchmarks.lexicon;

import org.jspecify.annotations.NullMarked;
