# Recompute each corrected estimate and standard error from the tables in this directory.
# Run: Rscript reproduce.R. It needs only base R. dictionary.csv defines every column.

read_table <- function(name) read.csv(name, na.strings = "", encoding = "UTF-8")
strata <- read_table("strata.csv")
units <- read_table("units.csv")
members <- read_table("members.csv")
published <- read_table("estimates.csv")
reviewed <- read_table("audit_sample.csv")
unreviewed <- read_table("unreviewed.csv")

# One row per reviewed object, then one per unit and group for the n unreviewed detections.
pad <- function(values, fill) c(values, rep(fill, nrow(unreviewed)))
n <- c(rep(1, nrow(reviewed)), unreviewed$count)
unit <- c(reviewed$unit_id, unreviewed$unit_id)
group <- c(reviewed$group, unreviewed$group)
role <- pad(reviewed$role, "unreviewed")
tile <- pad(reviewed$tile, NA)
species <- pad(reviewed$species_id, 0)
value <- pad(reviewed$value, 0)
probability <- pad(reviewed$inclusion_probability, 0)
stratum <- c(0, units$stratum_id)[unit + 1]
is_sampled <- role == "sampled"
is_unreviewed <- role == "unreviewed"
is_tile <- role == "tile"

group_sum <- function(x, ...) ave(as.numeric(x), paste(...), FUN = sum)
cell_sum <- function(x) group_sum(x, group, stratum)
sum_by <- function(x, id, size) vapply(seq_len(size), function(i) sum(x[id == i]), 0)
stratum_sum <- function(x) sum_by(x, stratum, nrow(strata))
D <- group_sum(n, group)
m <- pmax(group_sum(is_sampled, group), 1)
group_mean <- function(u) group_sum(u * is_sampled, group) / m

# Difference estimate of each species among a cell's unreviewed detections. Negative values are
# set to 0, and the rest, with the false positives, are rescaled to the unreviewed count.
remaining <- cell_sum(n * is_unreviewed)
totals <- matrix(sapply(seq_len(max(members$species_id, species)), function(k) {
  u <- value * (species == k)
  cell_sum(n * (is_sampled * D / m - 1) * (u - group_mean(u)))
}), length(n))
scale <- rowSums(pmax(totals, 0)) + pmax(remaining - rowSums(totals), 0)
totals <- pmax(totals, 0) * remaining / pmax(scale, 1e-12)

# Misses that the tiles imply, less those already added outside the tiles.
inferred <- ifelse(is_tile, 1 / probability - 1, 0)
added <- group_sum(value * (role == "added"), stratum, species)
inferred <- inferred * pmax(1 - added / pmax(group_sum(value * inferred, stratum, species), 1e-12), 0)

list_weights <- function(rows) sum_by(rows$weight, rows$species_id, ncol(totals))
compute_unit_counts <- function(weights) {
  u <- value * c(0, weights)[species + 1]
  residual <- is_sampled * (D / m - 1) * (u - group_mean(u)) *
    remaining / pmax(cell_sum(n * !is_sampled), 1)
  unreviewed_mean <- (drop(totals %*% weights) - cell_sum(residual)) / pmax(remaining, 1)
  counts <- u * (1 + inferred) + residual + n * is_unreviewed * unreviewed_mean
  sum_by(counts, unit, nrow(units))
}
E <- strata$expansion_factor
f <- strata$sampling_fraction
compute_stratum_estimates <- function(y) E * sum_by(y, units$stratum_id, nrow(strata))

compute_jolly_variance <- function(h, y) {
  z <- units$area_km2[units$stratum_id == h]
  y <- y[units$stratum_id == h]
  if (f[h] >= 1 || length(y) < 2) return(0)
  e <- y - z * sum(y) / sum(z)
  squares <- if (strata$successive_differences[h]) sum(diff(e)^2) / 2 else sum(e^2)
  E[h]^2 * (1 - f[h]) * squares * length(y) / (length(y) - 1)
}

reproduce <- function(rows) {
  weights <- list_weights(rows)
  u <- value * c(0, weights)[species + 1]
  y <- compute_unit_counts(weights)
  Y <- compute_stratum_estimates(y)

  # Detections: each group's variance, with a pseudo-observation of each outcome, by stratum.
  max_weight <- max(0, (u / value)[u > 0])
  detections <- numeric(nrow(strata))
  for (g in unique(group[is_sampled & u > 0])) {
    s <- is_sampled & group == g
    x <- c(u[s], 0, max_weight)
    variance <- min(
      D[s][1] * (D[s][1] - sum(s)) * mean((x - mean(x))^2) / max(sum(s) - 1, 1),
      (sum(n[is_unreviewed & group == g]) * max_weight)^2 / 4
    )
    squares <- s * (u - mean(u[s]))^2
    fractions <- pmax(
      stratum_sum(n * (group == g)) / D[s][1], stratum_sum(squares) / max(sum(squares), 1e-300)
    )
    detections <- detections + E^2 * variance * fractions
  }

  # Misses: Horvitz-Thompson variance over tiles.
  misses <- 0
  stratum_misses <- numeric(nrow(strata))
  for (t in unique(tile[is_tile & u > 0])) {
    s <- is_tile & tile %in% t
    counts <- E * stratum_sum(u * s) / probability[s][1]
    misses <- misses + (1 - probability[s][1]) * sum(counts)^2
    stratum_misses <- stratum_misses + (1 - probability[s][1]) * counts^2
  }

  # Jolly's variance already includes 1 - f of the audit's variance.
  jolly <- vapply(seq_len(nrow(strata)), compute_jolly_variance, 0, y)
  sampling <- pmax(jolly - (1 - f) * (detections + stratum_misses), 0)
  unsure <- E * stratum_sum(u * (value == 0.5) / ifelse(probability > 0, probability, 1)) /
    qnorm(0.975)
  availability <- vapply(split(rows, rows$availability_group), function(part) {
    part$availability_cv[1] * sum(compute_stratum_estimates(compute_unit_counts(list_weights(part))))
  }, 0)
  variance <- sum(sampling, detections, misses, availability^2) +
    sum(unsure[f < 1])^2 + sum(unsure[f >= 1])^2 + sum((strata$area_cv * Y)[f < 1])^2
  c(estimate = sum(Y), se = sqrt(variance))
}

result <- t(sapply(published$target_id, function(id) reproduce(members[members$target_id == id, ])))
result[is.na(published$se), "se"] <- NA
print(data.frame(target = published$target, status = published$status, signif(result, 7)))
stopifnot(isTRUE(all(abs(result - published[c("estimate", "se")]) <= 1e-6 * (1 + result), na.rm = TRUE)))
cat("Every estimate and standard error matches estimates.csv.\n")
