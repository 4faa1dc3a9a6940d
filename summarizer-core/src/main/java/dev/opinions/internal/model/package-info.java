/** The embedded linear models: their features, their file format and their arithmetic. */
@NullMarked
package dev.opinions.internal.model;

import org.jspecify.annotations.NullMarked;
