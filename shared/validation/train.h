#pragma once

#include "study/read/read_study.h"
#include "validation/learner.h"

namespace playheat {

/// Reads a study for `options`, after refusing any that don't go together. PRE and WSL always keep the trails.
TrainingSet read_training_set(const FileSource& files, const FilePath& folder, StudyOptions study,
                              const TrainOptions& options, Trails trails, const Progress& progress = {});

/// Fits the whole study, and stores in the model how the method did on parts of it that were held out. For a study
/// with no opinions, it is the earlier model with the study's player, routes, kills and deaths.
Model train_model(const TrainingSet& set, const TrainOptions& options, const Progress& progress = {});

/// Whether that fits only the routes.
bool trains_routes_only(const Study& study, const TrainOptions& options);

}  // namespace playheat
