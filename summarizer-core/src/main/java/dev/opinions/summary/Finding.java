package dev.opinions.summary;

import dev.opinions.api.Point;

/**
 * A point with the passages behind it.
 *
 * @param typical those that could be quoted for it, the best first
 */
@SuppressWarnings("ArrayRecordComponent") // Findings are never compared.
record Finding(String topicId, Point point, int[] passages, int[] typical) {}
