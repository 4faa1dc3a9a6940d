/** Summaries as text, Markdown and JSON. */
@NullMarked
package dev.opinions.report;

import org.jspecify.annotations.NullMarked;
