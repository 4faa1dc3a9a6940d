/** The analysis that the library makes. */
@NullMarked
package dev.opinions.internal.analysis;

import org.jspecify.annotations.NullMarked;
