/** What the report and the replay share: one offline HTML file, made from resources and data. */
@NullMarked
package dev.statespace.lab.internal.page;

import org.jspecify.annotations.NullMarked;
