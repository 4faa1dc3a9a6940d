/**
 * The stages of a summary and the values that pass between them: a {@link dev.opinions.api.Corpus}
 * is analyzed into an {@link dev.opinions.api.Analysis}, of which a {@link dev.opinions.api.Sample}
 * is drawn and written up. Values are immutable and safe to share between threads.
 */
@NullMarked
package dev.opinions.api;

import org.jspecify.annotations.NullMarked;
