#pragma once

#include "present/impact/ImpactExport.h" // FORWARD
