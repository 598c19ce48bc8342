/**
 * Finds this jar's own services, so that a lower floor can call a higher one that it does not know.
 */
@NullMarked
package dev.statespace.internal.service;

import org.jspecify.annotations.NullMarked;
