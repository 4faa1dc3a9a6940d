package dev.opinions.internal.view;

import dev.opinions.api.Polarity;

/**
 * A topic with a polarity, and the passages that hold it. Large views become a summary's points.
 *
 * @param topic the column in the topic facet
 * @param passages rising indices; the array is shared and must not be changed
 * @param opinions the number of opinions that these passages come from
 */
@SuppressWarnings("ArrayRecordComponent") // Views are never compared.
public record View(int topic, Polarity polarity, int[] passages, int opinions) {}
