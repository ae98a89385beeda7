#pragma once

#include "present/exchange/AnswerFileText.h" // FORWARD
