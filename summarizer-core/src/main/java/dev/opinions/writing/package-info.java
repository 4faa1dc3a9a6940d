/** Asks a language model for a summary's text, and checks what it writes. Not exported. */
@NullMarked
package dev.opinions.writing;

import org.jspecify.annotations.NullMarked;
