/* Carries out an experiment of diagnose/: it builds and runs whatever that asks for. */
#ifndef CLI_RUN_EXPERIMENTS_H
#define CLI_RUN_EXPERIMENTS_H

#include "diagnose/experiment.h"
#include "run/build.h"

/* Returns false if it was cut short by a fault that has been reported. */
bool run_experiment(struct experiment *experiment, const struct setting *setting);

#endif
