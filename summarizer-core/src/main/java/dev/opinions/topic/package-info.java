/** Finds the topics of a corpus, and keeps them for the next. */
@NullMarked
package dev.opinions.topic;

import org.jspecify.annotations.NullMarked;
