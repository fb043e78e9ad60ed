// @dart=2.18
// Takes the place of the generated api.dart, with the models but without the HTTP client.
library openapi.api;

import 'dart:convert';

part 'api_helper.dart';
// MODELS

// What those parts expect of their library. Nothing here reads or writes a model's JSON.
const _delimiters = <String, String>{};
const dynamic _deepEquality = null;
typedef Response = dynamic;
bool _isEpochMarker(String? pattern) => false;
