#pragma once

#include "study/read/read_study.h"
#include "validation/learner.h"

namespace playheat {

/// Reads a study for `options`, after refusing any that don't go together. PRE and WSL always keep the trails.
TrainingSet read_training_set(const FileSource& files, const FilePath& folder, StudyOptions study,
                              const TrainOptions& options, Trails trails, const Progress& progress = {});

/// Fits the whole study, and stores in the model how the method did on parts of it that were held out.
Model train_model(const TrainingSet& set, const TrainOptions& options, const Progress& progress = {});

/// `earlier`, with the study's player, and with the routes, kills and deaths of the study's modes fitted to it.
Model train_routes(const TrainingSet& set, Model earlier);

}  // namespace playheat
