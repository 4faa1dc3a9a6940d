/** What a corpus speaks of: its terms and what they mean. */
@NullMarked
package dev.opinions.internal.term;

import org.jspecify.annotations.NullMarked;
