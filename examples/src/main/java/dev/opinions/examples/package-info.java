/** Short programs that use the public API. Each takes a file of reviews. */
@NullMarked
package dev.opinions.examples;

import org.jspecify.annotations.NullMarked;
