#pragma once

#include "studies/batteries/Stimuli.h" // FORWARD
