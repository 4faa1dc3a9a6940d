/** The way in: {@link dev.opinions.Summarizers}. */
@NullMarked
package dev.opinions;

import org.jspecify.annotations.NullMarked;
