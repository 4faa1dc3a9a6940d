/**
 * Reads opinions from files; {@link dev.opinions.corpus.Corpora} is the way in. A file's bytes are
 * decoded ({@code Source}), parsed by format into a {@code Table} of strings, and only then given
 * meaning ({@code Role}, {@code Ratings}, {@code Dates}), so all formats follow the same rules.
 */
@NullMarked
package dev.opinions.corpus;

import org.jspecify.annotations.NullMarked;
