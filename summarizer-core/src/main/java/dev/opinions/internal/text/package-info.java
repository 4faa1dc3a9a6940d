/** Splits opinions into passages and tokens, once, for every later stage to share. */
@NullMarked
package dev.opinions.internal.text;

import org.jspecify.annotations.NullMarked;
