/** Programs that train the models embedded in summarizer-core. */
@NullMarked
package dev.opinions.benchmarks.training;

import org.jspecify.annotations.NullMarked;
