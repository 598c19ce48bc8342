/** The layered search on Apache Spark, which the explore command finds as a service. */
@NullMarked
package dev.statespace.spark.internal;

import org.jspecify.annotations.NullMarked;
