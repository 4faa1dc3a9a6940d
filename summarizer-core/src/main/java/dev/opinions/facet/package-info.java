/** Facets of opinions: sentiment, emotion, star rating and the caller's own. */
@NullMarked
package dev.opinions.facet;

import org.jspecify.annotations.NullMarked;
