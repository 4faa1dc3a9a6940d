/** Times whole summaries of real reviews: beside peers that only cluster them, and at scale. */
@NullMarked
package dev.opinions.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
