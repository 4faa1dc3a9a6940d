/** Measures a summary against a reference, and a sample against its corpus. */
@NullMarked
package dev.opinions.evaluation;

import org.jspecify.annotations.NullMarked;
