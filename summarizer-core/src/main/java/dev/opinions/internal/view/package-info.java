/** What each passage says, and how well it would serve as a quote. */
@NullMarked
package dev.opinions.internal.view;

import org.jspecify.annotations.NullMarked;
