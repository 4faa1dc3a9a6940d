/** Picks the few opinions that stand for a corpus. Start at {@link Samplers}. */
@NullMarked
package dev.opinions.sampling;

import org.jspecify.annotations.NullMarked;
