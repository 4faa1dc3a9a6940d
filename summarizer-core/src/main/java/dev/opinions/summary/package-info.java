/** Builds the summarizer that writes without a language model. */
@NullMarked
package dev.opinions.summary;

import org.jspecify.annotations.NullMarked;
