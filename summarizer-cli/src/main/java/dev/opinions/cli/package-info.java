/** The command line: options in, library calls out. */
@NullMarked
package dev.opinions.cli;

import org.jspecify.annotations.NullMarked;
