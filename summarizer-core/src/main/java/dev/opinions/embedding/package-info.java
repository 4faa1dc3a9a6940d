/** The built-in embedder. */
@NullMarked
package dev.opinions.embedding;

import org.jspecify.annotations.NullMarked;
