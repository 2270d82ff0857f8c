// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown};
use crate::spirv::check::{Check, Site, rules};
use crate::spirv::facts::{Facts, Role};

#[inline]
pub const fn clspv_reflection(number: u32) -> Rows {
match number {
1 => f0,
2 => f1,
3 | 4 | 8 | 9 | 10 => f2,
5 | 6 => f3,
7 => f4,
11 => f5,
12 | 13 => f6,
14 => f7,
15 | 16 | 17 | 18 | 19 | 20 => f8,
21 | 22 => f9,
23 => f10,
24 => f11,
25 => f12,
26 => f13,
27 => f14,
28 => f15,
29 => f16,
30 | 31 => f17,
32 | 33 => f18,
34 | 35 => f19,
36 | 37 => f20,
38 => f21,
39 => f22,
40 => f23,
41 | 42 => f24,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_clspv_reflection(number: u32) -> bool {
matches!(number, 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40 | 41 | 42)
}

#[inline]
pub const fn core(number: u32) -> Rows {
match number {
1 | 5158 => f25,
6 => f26,
8 => f27,
12 | 4433 => f28,
21 => f29,
22 => f30,
23 => f31,
24 => f32,
25 => f33,
27 => f34,
28 => f35,
29 => f36,
30 => f37,
32 => f38,
33 => f39,
38 | 5103 | 5104 | 5609 => f40,
39 => f41,
41 | 42 | 48 | 49 => f42,
43 | 50 => f43,
44 | 51 => f44,
45 => f45,
46 => f46,
52 => f47,
54 => f48,
57 => f49,
59 => f50,
60 => f51,
61 => f52,
62 => f53,
63 => f54,
64 => f55,
65 | 66 => f56,
67 => f57,
68 => f58,
70 => f59,
77 => f60,
78 => f61,
79 => f62,
80 => f63,
81 => f64,
82 => f65,
83 => f66,
84 => f67,
86 => f68,
87 => f69,
88 => f70,
89 | 90 => f71,
91 | 92 => f72,
93 | 94 => f73,
95 => f74,
96 => f75,
97 => f76,
98 => f77,
99 => f78,
100 => f79,
101 | 102 => f80,
103 => f81,
104 => f82,
105 => f83,
106 => f84,
107 => f85,
109 => f86,
110 => f87,
111 | 112 => f88,
113 => f89,
114 => f90,
115 => f91,
116 => f92,
117 => f93,
118 | 119 => f94,
120 => f95,
121 => f96,
122 => f97,
123 => f98,
124 => f99,
126 => f100,
127 => f101,
128 | 130 | 135 => f102,
129 | 131 | 136 => f103,
132 => f104,
133 => f105,
134 => f106,
137 => f107,
138 | 139 => f108,
140 | 141 => f109,
142 => f110,
143 => f111,
144 => f112,
145 => f113,
146 => f114,
147 => f115,
148 => f116,
149 | 150 | 151 => f117,
152 => f118,
154 | 155 => f119,
156 | 157 | 158 | 159 | 160 => f120,
161 | 162 | 163 | 180 | 181 | 182 | 183 | 184 | 185 | 186 | 187 | 188 | 189 | 190 | 191 => f121,
164 | 165 | 166 | 167 => f122,
168 => f123,
169 => f124,
170 | 171 | 172 | 173 | 174 | 175 | 176 | 177 | 178 | 179 => f125,
194 | 195 | 196 => f126,
197 | 198 | 199 => f127,
200 => f128,
201 => f129,
202 | 203 => f130,
204 => f131,
205 => f132,
207 | 208 | 209 | 210 | 211 | 212 | 213 | 214 | 215 => f133,
220 | 221 => f134,
227 => f135,
228 => f136,
229 => f137,
230 | 231 => f138,
232 | 233 => f139,
234 | 235 | 236 | 237 | 238 | 239 | 240 | 241 | 242 => f140,
245 => f141,
246 => f142,
250 => f143,
251 => f144,
253 => f145,
254 => f146,
256 | 257 => f147,
259 => f148,
260 => f149,
261 | 262 => f150,
263 => f151,
264 | 267 | 268 | 270 | 271 => f152,
265 | 266 | 269 => f153,
274 => f154,
275 => f155,
276 => f156,
277 => f157,
278 => f158,
279 => f159,
280 => f160,
281 => f161,
282 => f162,
283 | 284 => f163,
285 => f164,
286 => f165,
287 => f166,
288 => f167,
305 => f168,
306 => f169,
307 | 308 => f170,
309 | 310 => f171,
311 | 312 => f172,
313 => f173,
314 => f174,
315 => f175,
316 => f176,
318 => f177,
319 => f178,
320 => f179,
323 => f180,
324 => f181,
328 => f182,
329 => f183,
333 => f184,
334 | 335 => f185,
336 => f186,
337 | 365 => f187,
338 => f188,
339 => f189,
340 => f190,
341 => f191,
342 => f192,
343 | 344 => f193,
345 | 346 | 347 | 348 => f194,
349 | 351 | 353 | 356 | 359 | 360 | 361 => f195,
350 | 352 | 355 => f196,
354 | 357 => f197,
358 => f198,
362 | 363 | 364 => f199,
366 => f200,
400 => f201,
401 | 402 => f202,
403 => f203,
4160 => f204,
4161 => f205,
4162 => f206,
4163 => f207,
4164 => f208,
4165 => f209,
4166 => f210,
4181 => f211,
4182 => f212,
4183 => f213,
4184 => f214,
4185 => f215,
4190 => f216,
4195 => f217,
4417 => f218,
4418 => f219,
4419 | 4420 => f220,
4423 | 4424 => f221,
4425 => f222,
4427 => f223,
4431 => f224,
4445 => f225,
4446 => f226,
4447 => f227,
4450 => f228,
4451 => f229,
4452 => f230,
4453 => f231,
4454 => f232,
4455 => f233,
4456 => f234,
4457 => f235,
4458 => f236,
4459 => f237,
4460 => f238,
4461 | 4462 => f239,
4463 => f240,
4473 => f241,
4474 | 4476 => f242,
4475 => f243,
4477 | 6026 => f244,
4479 | 5345 | 6019 | 6020 | 6021 | 6022 | 6023 => f245,
4480 | 4482 | 4483 | 4500 | 4501 | 4502 | 4503 => f246,
4497 => f247,
4540 => f248,
4541 => f249,
4542 => f250,
4545 => f251,
5056 => f252,
5115 => f253,
5119 => f254,
5121 => f255,
5126 => f256,
5129 => f257,
5147 => f258,
5148 => f259,
5249 | 5250 | 5251 | 5259 => f260,
5252 | 5253 => f261,
5254 | 5255 | 5272 | 5273 | 5432 => f262,
5256 => f263,
5257 => f264,
5258 | 5267 | 5268 | 5269 | 5270 | 5271 | 5346 => f265,
5260 => f266,
5261 => f267,
5262 => f268,
5263 => f269,
5264 => f270,
5265 | 5274 | 5275 | 5433 => f271,
5266 => f272,
5276 | 5277 | 5278 | 5436 | 5437 => f273,
5279 => f274,
5280 | 5314 => f275,
5288 => f276,
5289 => f277,
5290 => f278,
5291 => f279,
5292 => f280,
5293 => f281,
5294 => f282,
5295 => f283,
5302 => f284,
5303 => f285,
5304 => f286,
5305 => f287,
5306 => f288,
5307 => f289,
5308 | 5322 | 5323 | 5324 | 5325 | 5326 | 5348 => f290,
5309 => f291,
5310 => f292,
5311 => f293,
5312 => f294,
5315 => f295,
5316 => f296,
5317 => f297,
5318 => f298,
5319 => f299,
5320 | 5333 | 5347 => f300,
5321 => f301,
5327 | 5328 | 5329 | 5330 => f302,
5331 | 5332 => f303,
5334 => f304,
5340 => f305,
5349 => f306,
5350 | 5351 | 5352 => f307,
5358 => f308,
5359 => f309,
5360 => f310,
5361 => f311,
5362 => f312,
5363 => f313,
5366 => f314,
5367 => f315,
5368 => f316,
5369 => f317,
5370 => f318,
5371 => f319,
5372 => f320,
5373 | 5374 | 5375 | 5384 => f321,
5376 => f322,
5377 => f323,
5378 | 5379 => f324,
5381 => f325,
5382 => f326,
5390 => f327,
5398 => f328,
5427 | 6027 | 6028 => f329,
5428 | 5431 | 6018 => f330,
5429 => f331,
5430 => f332,
5434 => f333,
5435 => f334,
5438 | 5439 | 6025 => f335,
5600 => f336,
5610 | 6251 | 6252 | 6253 => f337,
5614 | 5615 => f338,
5630 => f339,
5631 => f340,
6016 => f341,
6017 => f342,
6024 => f343,
6029 | 6030 => f344,
6031 | 6032 => f345,
6035 => f346,
6258 => f347,
6259 => f348,
6916 => f349,
6917 => f350,
6918 => f351,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 1 | 6 | 8 | 12 | 21 | 22 | 23 | 24 | 25 | 27 | 28 | 29 | 30 | 32 | 33 | 38 | 39 | 41 | 42 | 43 | 44 | 45 | 46 | 48 | 49 | 50 | 51 | 52 | 54 | 57 | 59 | 60 | 61 | 62 | 63 | 64 | 65 | 66 | 67 | 68 | 70 | 77 | 78 | 79 | 80 | 81 | 82 | 83 | 84 | 86 | 87 | 88 | 89 | 90 | 91 | 92 | 93 | 94 | 95 | 96 | 97 | 98 | 99 | 100 | 101 | 102 | 103 | 104 | 105 | 106 | 107 | 109 | 110 | 111 | 112 | 113 | 114 | 115 | 116 | 117 | 118 | 119 | 120 | 121 | 122 | 123 | 124 | 126 | 127 | 128 | 129 | 130 | 131 | 132 | 133 | 134 | 135 | 136 | 137 | 138 | 139 | 140 | 141 | 142 | 143 | 144 | 145 | 146 | 147 | 148 | 149 | 150 | 151 | 152 | 154 | 155 | 156 | 157 | 158 | 159 | 160 | 161 | 162 | 163 | 164 | 165 | 166 | 167 | 168 | 169 | 170 | 171 | 172 | 173 | 174 | 175 | 176 | 177 | 178 | 179 | 180 | 181 | 182 | 183 | 184 | 185 | 186 | 187 | 188 | 189 | 190 | 191 | 194 | 195 | 196 | 197 | 198 | 199 | 200 | 201 | 202 | 203 | 204 | 205 | 207 | 208 | 209 | 210 | 211 | 212 | 213 | 214 | 215 | 220 | 221 | 227 | 228 | 229 | 230 | 231 | 232 | 233 | 234 | 235 | 236 | 237 | 238 | 239 | 240 | 241 | 242 | 245 | 246 | 250 | 251 | 253 | 254 | 256 | 257 | 259 | 260 | 261 | 262 | 263 | 264 | 265 | 266 | 267 | 268 | 269 | 270 | 271 | 274 | 275 | 276 | 277 | 278 | 279 | 280 | 281 | 282 | 283 | 284 | 285 | 286 | 287 | 288 | 305 | 306 | 307 | 308 | 309 | 310 | 311 | 312 | 313 | 314 | 315 | 316 | 318 | 319 | 320 | 323 | 324 | 328 | 329 | 333 | 334 | 335 | 336 | 337 | 338 | 339 | 340 | 341 | 342 | 343 | 344 | 345 | 346 | 347 | 348 | 349 | 350 | 351 | 352 | 353 | 354 | 355 | 356 | 357 | 358 | 359 | 360 | 361 | 362 | 363 | 364 | 365 | 366 | 400 | 401 | 402 | 403 | 4160 | 4161 | 4162 | 4163 | 4164 | 4165 | 4166 | 4181 | 4182 | 4183 | 4184 | 4185 | 4190 | 4195 | 4417 | 4418 | 4419 | 4420 | 4423 | 4424 | 4425 | 4427 | 4431 | 4433 | 4445 | 4446 | 4447 | 4450 | 4451 | 4452 | 4453 | 4454 | 4455 | 4456 | 4457 | 4458 | 4459 | 4460 | 4461 | 4462 | 4463 | 4473 | 4474 | 4475 | 4476 | 4477 | 4479 | 4480 | 4482 | 4483 | 4497 | 4500 | 4501 | 4502 | 4503 | 4540 | 4541 | 4542 | 4545 | 5056 | 5103 | 5104 | 5115 | 5119 | 5121 | 5126 | 5129 | 5147 | 5148 | 5158 | 5249 | 5250 | 5251 | 5252 | 5253 | 5254 | 5255 | 5256 | 5257 | 5258 | 5259 | 5260 | 5261 | 5262 | 5263 | 5264 | 5265 | 5266 | 5267 | 5268 | 5269 | 5270 | 5271 | 5272 | 5273 | 5274 | 5275 | 5276 | 5277 | 5278 | 5279 | 5280 | 5288 | 5289 | 5290 | 5291 | 5292 | 5293 | 5294 | 5295 | 5302 | 5303 | 5304 | 5305 | 5306 | 5307 | 5308 | 5309 | 5310 | 5311 | 5312 | 5314 | 5315 | 5316 | 5317 | 5318 | 5319 | 5320 | 5321 | 5322 | 5323 | 5324 | 5325 | 5326 | 5327 | 5328 | 5329 | 5330 | 5331 | 5332 | 5333 | 5334 | 5340 | 5345 | 5346 | 5347 | 5348 | 5349 | 5350 | 5351 | 5352 | 5358 | 5359 | 5360 | 5361 | 5362 | 5363 | 5366 | 5367 | 5368 | 5369 | 5370 | 5371 | 5372 | 5373 | 5374 | 5375 | 5376 | 5377 | 5378 | 5379 | 5381 | 5382 | 5384 | 5390 | 5398 | 5427 | 5428 | 5429 | 5430 | 5431 | 5432 | 5433 | 5434 | 5435 | 5436 | 5437 | 5438 | 5439 | 5600 | 5609 | 5610 | 5614 | 5615 | 5630 | 5631 | 6016 | 6017 | 6018 | 6019 | 6020 | 6021 | 6022 | 6023 | 6024 | 6025 | 6026 | 6027 | 6028 | 6029 | 6030 | 6031 | 6032 | 6035 | 6251 | 6252 | 6253 | 6258 | 6259 | 6916 | 6917 | 6918)
}

#[inline]
pub const fn debug_printf(number: u32) -> Rows {
match number {
1 => f352,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_debug_printf(number: u32) -> bool {
matches!(number, 1)
}

#[inline]
pub const fn glsl(number: u32) -> Rows {
match number {
1 | 2 | 3 | 4 | 6 | 8 | 9 | 10 | 31 | 32 | 69 => f353,
5 | 7 | 73 => f354,
11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 27 | 28 | 29 | 30 => f355,
25 | 26 => f356,
33 => f357,
34 => f358,
35 => f359,
36 => f360,
37 | 40 | 48 | 71 | 79 | 80 => f361,
38 | 39 | 41 | 42 => f362,
43 | 46 | 49 | 50 | 70 | 81 => f363,
44 | 45 => f364,
47 => f365,
51 => f366,
52 => f367,
53 => f368,
54 | 55 => f369,
56 | 57 | 58 => f370,
59 => f371,
60 | 61 | 62 => f372,
63 | 64 => f373,
65 => f374,
66 => f375,
67 => f376,
68 => f377,
72 => f378,
74 | 75 => f379,
76 => f380,
77 => f381,
78 => f382,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_glsl(number: u32) -> bool {
matches!(number, 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 48 | 49 | 50 | 51 | 52 | 53 | 54 | 55 | 56 | 57 | 58 | 59 | 60 | 61 | 62 | 63 | 64 | 65 | 66 | 67 | 68 | 69 | 70 | 71 | 72 | 73 | 74 | 75 | 76 | 77 | 78 | 79 | 80 | 81)
}

#[inline]
pub const fn graph_debug_info(number: u32) -> Rows {
match number {
1 => f383,
2 => f384,
3 => f385,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_graph_debug_info(number: u32) -> bool {
matches!(number, 1 | 2 | 3)
}

#[inline]
pub const fn open_cl(number: u32) -> Rows {
match number {
0 | 1 | 2 | 3 | 4 | 5 | 6 | 8 | 9 | 11 | 12 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 25 | 35 | 37 | 38 | 39 | 40 | 41 | 53 | 55 | 56 | 57 | 59 | 60 | 61 | 62 | 63 | 64 | 65 | 66 | 67 | 69 | 70 | 71 | 72 | 73 | 74 | 76 | 77 | 78 | 79 | 80 | 81 | 83 | 84 | 85 | 86 | 87 | 88 | 90 | 91 | 92 | 93 | 94 | 96 | 100 | 103 => f386,
7 | 10 | 13 | 24 | 27 | 28 | 29 | 32 | 43 | 44 | 47 | 48 | 50 | 51 | 68 | 75 | 82 | 89 | 97 | 98 | 101 => f387,
26 | 42 | 95 | 99 | 102 => f388,
30 | 45 | 58 => f389,
31 => f390,
33 => f391,
34 | 49 | 54 => f392,
36 => f393,
46 => f394,
52 => f395,
104 => f396,
105 | 108 => f397,
106 | 109 => f398,
107 | 110 => f399,
141 | 151 | 152 | 166 | 201 => f400,
142 | 143 | 144 | 145 | 146 | 147 | 148 | 156 | 157 | 158 | 159 | 160 | 161 | 162 | 163 | 202 | 203 => f401,
149 | 150 | 153 | 154 | 155 | 204 => f402,
164 | 165 => f403,
167 | 168 => f404,
169 | 170 => f405,
171 => f406,
172 => f407,
173 => f408,
174 | 179 => f409,
175 | 176 => f410,
177 | 178 | 180 | 181 => f411,
182 => f412,
183 => f413,
184 => f414,
185 => f415,
186 => f416,
187 => f417,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_open_cl(number: u32) -> bool {
matches!(number, 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 48 | 49 | 50 | 51 | 52 | 53 | 54 | 55 | 56 | 57 | 58 | 59 | 60 | 61 | 62 | 63 | 64 | 65 | 66 | 67 | 68 | 69 | 70 | 71 | 72 | 73 | 74 | 75 | 76 | 77 | 78 | 79 | 80 | 81 | 82 | 83 | 84 | 85 | 86 | 87 | 88 | 89 | 90 | 91 | 92 | 93 | 94 | 95 | 96 | 97 | 98 | 99 | 100 | 101 | 102 | 103 | 104 | 105 | 106 | 107 | 108 | 109 | 110 | 141 | 142 | 143 | 144 | 145 | 146 | 147 | 148 | 149 | 150 | 151 | 152 | 153 | 154 | 155 | 156 | 157 | 158 | 159 | 160 | 161 | 162 | 163 | 164 | 165 | 166 | 167 | 168 | 169 | 170 | 171 | 172 | 173 | 174 | 175 | 176 | 177 | 178 | 179 | 180 | 181 | 182 | 183 | 184 | 185 | 186 | 187 | 201 | 202 | 203 | 204)
}

#[inline]
pub const fn open_cl_debug_info(number: u32) -> Rows {
match number {
0 | 13 | 16 | 17 | 22 | 24 | 27 | 30 | 32 | 33 | 34 | 36 => f40,
1 => f418,
2 => f419,
3 | 4 => f420,
5 => f421,
6 => f422,
7 => f423,
8 => f424,
9 => f425,
10 => f426,
11 => f427,
12 => f428,
14 => f429,
15 => f430,
18 => f431,
19 => f432,
20 => f433,
21 => f434,
23 => f435,
25 => f436,
26 => f437,
28 => f438,
29 => f439,
31 => f440,
35 => f441,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_open_cl_debug_info(number: u32) -> bool {
matches!(number, 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 | 31 | 32 | 33 | 34 | 35 | 36)
}

#[inline]
pub const fn shader_debug_info(number: u32) -> Rows {
match number {
0 | 13 | 16 | 17 | 22 | 24 | 27 | 32 | 33 | 34 | 104 => f40,
14 => f429,
23 => f435,
29 => f439,
31 => f440,
35 => f441,
1 => f442,
2 => f443,
3 => f444,
4 => f445,
5 => f446,
6 => f447,
7 => f448,
8 => f449,
9 => f450,
10 => f451,
11 => f452,
12 => f453,
15 => f454,
18 => f455,
19 => f456,
20 => f457,
21 => f458,
25 => f459,
26 => f460,
28 => f461,
30 => f462,
101 => f463,
102 => f464,
103 => f465,
105 => f466,
106 => f467,
107 => f468,
108 => f469,
109 => f470,
110 => f471,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_shader_debug_info(number: u32) -> bool {
matches!(number, 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 | 31 | 32 | 33 | 34 | 35 | 101 | 102 | 103 | 104 | 105 | 106 | 107 | 108 | 109 | 110)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 54))) { D1234.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { D1235.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(facts.op(site.operand(4)).0, 7))) { D1236.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((site.revision().is_none_or(|revision| revision >= 5))) { D1237.breach(facts, site, 0)?; }
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1238.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !((site.revision().is_none_or(|revision| revision >= 5))) { D1237.breach(facts, site, 0)?; }
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1239.breach(facts, site, 0)?; }
}
super::extended::reflected_kernel(facts, site)?;
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1195.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((matches!(facts.op(site.operand(1)).0, 7))) { D1196.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1197.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1198.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1199.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1200.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { D1201.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1203.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1204.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1200.breach(facts, site, 0)?; }
}
if site.operands.len() > 6 {
if !((matches!(site.called(facts, site.operand(6)), Some(2)))) { D1205.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1203.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1204.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1206.breach(facts, site, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { D1207.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1200.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { D1201.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1208.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1209.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1200.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { D1201.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1210.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1211.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1212.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1213.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1214.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1215.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1216.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1217.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { D1218.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1219.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1220.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1219.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1220.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1221.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1222.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1223.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1224.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1225.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1226.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 2))) { D1240.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1222.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { D1201.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1208.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1209.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { D1241.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1222.breach(facts, site, 0)?; }
}
if site.operands.len() > 6 {
if !((matches!(site.called(facts, site.operand(6)), Some(2)))) { D1205.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1203.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1204.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1206.breach(facts, site, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { D1207.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { D1241.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { D1218.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1219.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1220.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { D1241.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1227.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1228.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1229.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { D1241.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f17(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1222.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1208.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1209.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { D1241.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f18(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1222.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1203.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1204.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1206.breach(facts, site, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { D1207.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { D1241.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f19(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1200.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { D1201.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1202.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1203.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1204.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 4))) { D1242.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f20(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { D1218.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1216.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1217.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { D1243.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f21(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { D1230.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1231.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !(((((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(each)).0, 43)))))) { D1232.breach(facts, site, each)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { D1243.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f22(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1219.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1220.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1233.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { D1243.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f23(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1216.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1217.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1233.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { D1243.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f24(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { D1194.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f25(facts: &Facts, site: &Site) -> Check {
{
if !!((matches!(site.ty.op.0, 19))) { D112.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f26(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { D0.breach(facts, site, 0)?; }
}
if !((site.operand(1).0 < (type_0_.members().len() as u32))) { D1.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f27(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D2.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f28(facts: &Facts, site: &Site) -> Check {
super::extended::call(facts, site)?;
Ok(())
}

#[inline(never)]
fn f29(facts: &Facts, site: &Site) -> Check {
if !((site.operand(0).0 != 0)) { D66.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 == 32)) || ((site.operand(1).0 <= 1))) { D67.breach(facts, site, 0)?; }
if !(!(((site.operand(0).0 == 32)) && ((facts.has(Capability(6))))) || ((site.operand(1).0 == 0))) { D68.breach(facts, site, 0)?; }
if !(!((site.operand(0).0 != 32)) || ((site.operand(1).0 <= 1))) { D69.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f30(facts: &Facts, site: &Site) -> Check {
if !(!!((site.operands.len() > 1)) || ((site.operand(0).0 == 16) || (site.operand(0).0 == 32) || (site.operand(0).0 == 64))) { D70.breach(facts, site, 0)?; }
if ((site.operands.len() > 1)) {
if !(!((matches!(site.operand(1).0, 0))) || ((site.operand(0).0 == 16))) { D71.breach(facts, site, 0)?; }
if !(!((matches!(site.operand(1).0, 4223 | 4224))) || ((site.operand(0).0 == 6))) { D72.breach(facts, site, 0)?; }
if !(!((matches!(site.operand(1).0, 4225))) || ((site.operand(0).0 == 4))) { D73.breach(facts, site, 0)?; }
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 4223 | 4224)) || (matches!(site.operand(1).0, 4225))) || ((site.operand(0).0 == 8))) { D74.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f31(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D3.breach(facts, site, 0)?; }
if !(((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((matches!(type_0_.op.0, 32)))) { D4.breach(facts, site, 0)?; }
}
if !(!((matches!(type_0_.op.0, 32))) || ((facts.has(Capability(6427))))) { D5.breach(facts, site, 0)?; }
if !(((site.operand(1).0 == 2) || (site.operand(1).0 == 3) || (site.operand(1).0 == 4)) || (((site.operand(1).0 > 0)) && ((facts.has(Capability(5425))))) || (((site.operand(1).0 == 8) || (site.operand(1).0 == 16)) && ((facts.has(Capability(7)))))) { D75.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f32(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 23))) { D11.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D12.breach(facts, site, 0)?; }
}
if !((site.operand(1).0 == 2) || (site.operand(1).0 == 3) || (site.operand(1).0 == 4)) { D76.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f33(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D40.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || (((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { D41.breach(facts, site, 0)?; }
}
{
if !(((matches!(type_0_.op.0, 19))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((facts.opencl)))) { D42.breach(facts, site, 0)?; }
}
if !((site.operand(2).0 <= 2)) { D82.breach(facts, site, 0)?; }
if !((site.operand(3).0 <= 1)) { D83.breach(facts, site, 0)?; }
if !((site.operand(4).0 <= 1)) { D84.breach(facts, site, 0)?; }
if !((site.operand(5).0 <= 2)) { D85.breach(facts, site, 0)?; }
if ((matches!(site.operand(1).0, 6))) {
if !((site.operand(5).0 == 2)) { D86.breach(facts, site, 0)?; }
if !(!((facts.vulkan)) || ((site.operand(3).0 == 0))) { D87.breach(facts, site, 0)?; }
if !((matches!(site.operand(6).0, 0))) { D88.breach(facts, site, 0)?; }
}
if !(!((matches!(site.operand(1).0, 4173))) || (((site.operand(5).0 == 2)) && ((matches!(site.operand(6).0, 0))) && ((site.operand(3).0 == 0)) && ((site.operand(2).0 == 0)) && ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))))) { D89.breach(facts, site, 0)?; }
if ((facts.opencl)) {
if !(!((site.operand(3).0 == 1)) || ((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)))) { D90.breach(facts, site, 0)?; }
if !((site.operand(4).0 == 0)) { D91.breach(facts, site, 0)?; }
if !((site.operand(5).0 == 0)) { D92.breach(facts, site, 0)?; }
if !((site.operands.len() > 7)) { D93.breach(facts, site, 0)?; }
}
if ((facts.vulkan)) {
if !((site.operand(5).0 == 1) || (site.operand(5).0 == 2)) { D94.breach(facts, site, 0)?; }
if !!((matches!(site.operand(1).0, 4))) { D95.breach(facts, site, 0)?; }
if !((matches!(site.operand(6).0, 0))) {
if !((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(site.operand(6).0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)) || (matches!(site.operand(6).0, 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40)))) || (!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((matches!(site.operand(6).0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)) || (matches!(site.operand(6).0, 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40))))) { D96.breach(facts, site, 0)?; }
if !((((type_0_.width == 64)) && ((matches!(site.operand(6).0, 40 | 41)))) || (((type_0_.width != 64)) && !((matches!(site.operand(6).0, 40 | 41))))) { D97.breach(facts, site, 0)?; }
}
}
Ok(())
}

#[inline(never)]
fn f34(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 25))) { D43.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).sampled <= 1)) { D98.breach(facts, site, 0)?; }
}
{
if !(!((facts.version >= Version::new(1, 6))) || !((matches!(facts.image(type_0_).dim.0, 5)))) { D99.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f35(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D13.breach(facts, site, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { D14.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(type_0_.op.0, 29)))) { D15.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { D16.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D17.breach(facts, site, 0)?; }
}
if !(!(((facts.has(Capability(1)))) && ((matches!(facts.op(site.operand(0)).0, 30))) && ((facts.decorations.has(site.operand(0), Decoration(2))) || (facts.decorations.has(site.operand(0), Decoration(3))))) || !((facts.decorations.has(site.id, Decoration(6))) || (facts.decorations.has(site.id, Decoration(5124))))) { D77.breach(facts, site, 0)?; }
{
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { D78.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f36(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D13.breach(facts, site, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { D14.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(type_0_.op.0, 29)))) { D15.breach(facts, site, 0)?; }
}
if !(!(((facts.has(Capability(1)))) && ((matches!(facts.op(site.operand(0)).0, 30))) && ((facts.decorations.has(site.operand(0), Decoration(2))) || (facts.decorations.has(site.operand(0), Decoration(3))))) || !((facts.decorations.has(site.id, Decoration(6))) || (facts.decorations.has(site.id, Decoration(5124))))) { D77.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f37(facts: &Facts, site: &Site) -> Check {
for each in 0..site.operands.len() {
if !((facts.def(site.operand(each)).role.has(Role::TYPE))) { D18.breach(facts, site, each)?; }
if !!((matches!(facts.ty(site.operand(each)).op.0, 19))) { D19.breach(facts, site, each)?; }
}
super::declarations::structure(facts, site)?;
Ok(())
}

#[inline(never)]
fn f38(facts: &Facts, site: &Site) -> Check {
{
if !((facts.def(site.operand(1)).role.has(Role::TYPE))) { D23.breach(facts, site, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 0 | 1 | 2 | 3 | 4 | 6 | 7 | 9 | 11 | 12 | 4172 | 4491 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5343 | 5349 | 5385 | 5402 | 5411)))) { D79.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f39(facts: &Facts, site: &Site) -> Check {
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D20.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.def(site.operand(each)).role.has(Role::TYPE))) { D21.breach(facts, site, each)?; }
if !!((matches!(facts.ty(site.operand(each)).op.0, 19))) { D22.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f40(facts: &Facts, site: &Site) -> Check {
Ok(())
}

#[inline(never)]
fn f41(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 32))) { D24.breach(facts, site, 0)?; }
if !((type_0_.storage.0 == site.operand(1).0)) { D25.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 30))) { D26.breach(facts, site, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(1).0, 5349)))) { D27.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f42(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D100.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f43(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
super::constants::number(facts, site)?;
Ok(())
}

#[inline(never)]
fn f44(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
super::constants::composite(facts, site)?;
Ok(())
}

#[inline(never)]
fn f45(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 26))) { D101.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f46(facts: &Facts, site: &Site) -> Check {
{
if !!((site.ty.holds(Content::NONNULL))) { D102.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f47(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
super::constants::folded(facts, site)?;
Ok(())
}

#[inline(never)]
fn f48(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(1)).0, 33))) { D114.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.member(0)).id == site.ty.id)) { D115.breach(facts, site, 0)?; }
}
super::functions::function(facts, site)?;
Ok(())
}

#[inline(never)]
fn f49(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 54))) { D116.breach(facts, site, 0)?; }
if !((type_0_.id == site.ty.id)) { D117.breach(facts, site, 0)?; }
}
super::functions::call(facts, site)?;
Ok(())
}

#[inline(never)]
fn f50(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let held_ = site.held(facts);
{
if !((matches!(site.ty.op.0, 32))) { D147.breach(facts, site, 0)?; }
}
if ((site.operands.len() > 1)) {
if site.operands.len() > 1 {
if !(((((facts.op(site.operand(1)).is_constant())))) || (((facts.op(site.operand(1)).is_variable())) && !((matches!(type_1_.storage.0, 7))))) { D153.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.id == held_.id)) { D154.breach(facts, site, 0)?; }
}
if ((facts.vulkan)) {
if site.operands.len() > 1 {
if !(!((matches!(site.operand(0).0, 4))) || ((matches!(facts.op(site.operand(1)).0, 46)))) { D155.breach(facts, site, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 3)) || (matches!(site.operand(0).0, 4))) { D156.breach(facts, site, 0)?; }
}
if !!((matches!(site.operand(0).0, 1 | 5385 | 5402 | 5411))) { D157.breach(facts, site, 0)?; }
}
if ((held_.holds(Content::BOOL))) {
if !(!(((matches!(site.operand(0).0, 1 | 3))) && ((held_.holds(Content::USER_BOOL)))) || ((facts.decorations.has(site.id, Decoration(11))))) { D158.breach(facts, site, 0)?; }
if !((matches!(site.operand(0).0, 1 | 3)) || (matches!(site.operand(0).0, 0 | 4 | 5 | 6 | 7 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5385 | 5402 | 5411))) { D159.breach(facts, site, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 0 | 1 | 2 | 3 | 4 | 6 | 7 | 9 | 11 | 12 | 4172 | 4491 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5343 | 5349 | 5385 | 5402 | 5411)))) { D160.breach(facts, site, 0)?; }
if !!((matches!(site.operand(0).0, 8)) || (matches!(site.operand(0).0, 5349))) { D161.breach(facts, site, 0)?; }
if !((((site.function.is_some())) && ((matches!(site.operand(0).0, 7)))) || (!((site.function.is_some())) && !((matches!(site.operand(0).0, 7))))) { D162.breach(facts, site, 0)?; }
if !((site.ty.storage.0 == site.operand(0).0)) { D163.breach(facts, site, 0)?; }
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) {
{
if !!((held_.holds(Content::COOPERATIVE_MATRIX))) { D164.breach(facts, site, 0)?; }
}
}
if (((facts.vulkan)) && ((held_.id != Id::NONE)) && (!((matches!(site.operand(0).0, 7))) || ((held_.holds(Content::RUNTIME_ARRAY)) || (held_.holds(Content::SMALL)) || (held_.holds(Content::SUB_BYTE))))) {
{
if !(!((matches!(site.operand(0).0, 9))) || ((matches!(held_.op.0, 30)))) { D165.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 2)) || (matches!(site.operand(0).0, 12))) || (((matches!(held_.op.0, 30))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && ((matches!(facts.element(held_).op.0, 30)))))) { D166.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 0))) || ((((((matches!(held_.op.0, 25))) || ((matches!(held_.op.0, 26))) || ((matches!(held_.op.0, 27))) || ((matches!(held_.op.0, 4163))) || ((matches!(held_.op.0, 5341)))))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && (((((matches!(facts.element(held_).op.0, 25))) || ((matches!(facts.element(held_).op.0, 26))) || ((matches!(facts.element(held_).op.0, 27))) || ((matches!(facts.element(held_).op.0, 4163))) || ((matches!(facts.element(held_).op.0, 5341))))))))) { D167.breach(facts, site, 0)?; }
}
if !(!(((facts.decorations.has(site.id, Decoration(18)))) || ((facts.decorations.has(held_.id, Decoration(18))))) || ((matches!(site.operand(0).0, 1 | 3)))) { D168.breach(facts, site, 0)?; }
{
if !(!(!((facts.has(Capability(5425)))) && !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)))) || !((held_.holds(Content::VECTOR_ID)))) { D169.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(5425)))) {
if !(!((held_.holds(Content::LONG_VECTOR))) || ((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 4)) || (matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343)))) { D170.breach(facts, site, 0)?; }
{
if !(!(((matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343))) || (((matches!(site.operand(0).0, 4))) && ((facts.decorations.has(held_.id, Decoration(2)))))) || !((held_.holds(Content::SPECIALIZED_VECTOR)))) { D171.breach(facts, site, 0)?; }
}
}
if !(!((matches!(held_.op.0, 29))) || (((facts.has(Capability(5302)))) && ((matches!(site.operand(0).0, 0 | 2 | 12))))) { D172.breach(facts, site, 0)?; }
if !(!((matches!(facts.ty(held_.last_member()).op.0, 29))) || (((matches!(site.operand(0).0, 2))) || (((matches!(site.operand(0).0, 12))) && ((facts.decorations.has(held_.id, Decoration(2))))))) { D173.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 4172))) || (((matches!(facts.ty(held_.innermost).op.0, 25))) && ((matches!(facts.image(facts.ty(held_.innermost)).dim.0, 4173))))) { D174.breach(facts, site, 0)?; }
}
if ((matches!(site.operand(0).0, 4491))) {
if !((facts.has(Capability(4495)))) { D175.breach(facts, site, 0)?; }
{
if !(!((matches!(held_.op.0, 25))) || ((matches!(facts.image(held_).dim.0, 1)))) { D176.breach(facts, site, 0)?; }
}
{
if !(!((matches!(held_.op.0, 25))) || ((facts.image(held_).sampled == 1) || (facts.image(held_).sampled == 2))) { D177.breach(facts, site, 0)?; }
}
{
if !((facts.decorations.has(site.id, Decoration(34)))) { D178.breach(facts, site, 0)?; }
if !((facts.decorations.has(site.id, Decoration(33)))) { D179.breach(facts, site, 0)?; }
}
{
if !!((facts.decorations.has(site.id, Decoration(31)))) { D180.breach(facts, site, 0)?; }
}
}
if (((held_.holds(Content::LOGICAL_POINTER))) && (((((matches!(facts.preamble.addressing.0, 0)) || (matches!(facts.preamble.addressing.0, 5348))) && !(((facts.options.relax_logical_pointer || facts.options.before_hlsl_legalization))))))) {
{
if !!((held_.holds(Content::FIXED_POINTER))) { D184.breach(facts, site, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) { D185.breach(facts, site, 0)?; }
}
super::declarations::narrow_variable(facts, site)?;
Ok(())
}

#[inline(never)]
fn f51(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 32))) { D668.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 25))) { D669.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.storage.0, 11))) { D673.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D674.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D675.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(2)).role.has(Role::TYPE))))) { D676.breach(facts, site, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D677.breach(facts, site, 0)?; }
}
super::images::texel_pointer(facts, site)?;
Ok(())
}

#[inline(never)]
fn f52(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(!((site.ty.holds(Content::RUNTIME_ARRAY))) || ((facts.options.before_hlsl_legalization))) { D411.breach(facts, site, 0)?; }
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) || ((matches!(site.ty.op.0, 32)))) { D412.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D413.breach(facts, site, 0)?; }
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D414.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::access::load(facts, site)?;
Ok(())
}

#[inline(never)]
fn f53(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D415.breach(facts, site, 0)?; }
if !!((matches!(facts.pointee(type_0_).op.0, 19))) { D416.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D417.breach(facts, site, 0)?; }
if !!((matches!(type_1_.op.0, 19))) { D418.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 0 | 1 | 9 | 5343))) { D419.breach(facts, site, 0)?; }
}
{
if !!((facts.def(site.operand(0)).role.has(Role::READ_ONLY))) { D420.breach(facts, site, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.before_hlsl_legalization))) || !((type_1_.holds(Content::RESOURCE)))) { D421.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::access::store(facts, site)?;
Ok(())
}

#[inline(never)]
fn f54(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D429.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D430.breach(facts, site, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D431.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.pointee(type_0_).op.0, 19))) { D434.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.pointee(type_1_).op.0, 19))) { D435.breach(facts, site, 0)?; }
}
if !(!(((matches!(type_0_.op.0, 32))) && ((matches!(type_1_.op.0, 32)))) || ((facts.pointee(type_1_).id == facts.pointee(type_0_).id))) { D436.breach(facts, site, 0)?; }
if !(((matches!(type_0_.op.0, 32))) || ((matches!(type_1_.op.0, 32)))) { D437.breach(facts, site, 0)?; }
super::access::copy(facts, site)?;
Ok(())
}

#[inline(never)]
fn f55(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D429.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D430.breach(facts, site, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D431.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D432.breach(facts, site, 0)?; }
if !((facts.value(site.operand(2)).is_none_or(|value| value >= 1))) { D433.breach(facts, site, 0)?; }
}
super::access::copy(facts, site)?;
Ok(())
}

#[inline(never)]
fn f56(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 32))) { D438.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D439.breach(facts, site, 0)?; }
if !((type_0_.storage.0 == site.ty.storage.0)) { D440.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D441.breach(facts, site, each)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f57(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 32))) { D438.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D439.breach(facts, site, 0)?; }
if !((type_0_.storage.0 == site.ty.storage.0)) { D440.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D441.breach(facts, site, each)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D442.breach(facts, site, 0)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f58(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D460.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D461.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 30))) { D462.breach(facts, site, 0)?; }
}
super::chains::array_length(facts, site)?;
Ok(())
}

#[inline(never)]
fn f59(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 32))) { D438.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D439.breach(facts, site, 0)?; }
if !((type_0_.storage.0 == site.ty.storage.0)) { D440.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D441.breach(facts, site, each)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f60(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D378.breach(facts, site, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 23))) || ((matches!(type_0_.op.0, 5288)))))) { D379.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { D380.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D381.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f61(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) { D382.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D383.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.component).id)) { D384.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D385.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f62(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) { D386.breach(facts, site, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 23))) || ((matches!(type_0_.op.0, 5288)))))) { D387.breach(facts, site, 0)?; }
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { D388.breach(facts, site, 0)?; }
}
{
if !(((((matches!(type_1_.op.0, 23))) || ((matches!(type_1_.op.0, 5288)))))) { D389.breach(facts, site, 0)?; }
if !((facts.element(type_1_).id == facts.element(site.ty).id)) { D390.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
super::composites::shuffle(facts, site)?;
Ok(())
}

#[inline(never)]
fn f63(facts: &Facts, site: &Site) -> Check {
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
super::composites::construct(facts, site)?;
Ok(())
}

#[inline(never)]
fn f64(facts: &Facts, site: &Site) -> Check {
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
super::composites::extract(facts, site)?;
Ok(())
}

#[inline(never)]
fn f65(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((type_1_.id == site.ty.id)) { D391.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
super::composites::insert(facts, site)?;
Ok(())
}

#[inline(never)]
fn f66(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !!((matches!(site.ty.op.0, 19))) { D392.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D393.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f67(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 24))) { D395.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 24))) { D396.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { D397.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.element).dim == site.ty.dim)) { D398.breach(facts, site, 0)?; }
if !((type_0_.dim == facts.ty(site.ty.element).dim)) { D399.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f68(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 27))) { D635.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 25))) { D636.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 26))) { D637.breach(facts, site, 0)?; }
}
{
if !(((facts.image(type_0_).sampled == 1)) || (((facts.image(type_0_).sampled == 0)) && !((facts.vulkan)))) { D638.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 6))) { D639.breach(facts, site, 0)?; }
}
super::images::combine(facts, site)?;
Ok(())
}

#[inline(never)]
fn f69(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f70(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D649.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f71(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D653.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(facts.image(type_0_).dim.0, 2)))) { D654.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f72(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 4))) { D662.breach(facts, site, 0)?; }
if !((facts.image(type_0_).arrayed == 0)) { D663.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f73(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D653.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(facts.image(type_0_).dim.0, 2)))) { D654.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 4))) { D662.breach(facts, site, 0)?; }
if !((facts.image(type_0_).arrayed == 0)) { D663.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f74(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D650.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 3))) { D651.breach(facts, site, 0)?; }
if !((facts.image(type_0_).sampled == 1)) { D652.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f75(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D655.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(2)).is_constant()))))) { D656.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 3)) || (matches!(facts.image(type_0_).dim.0, 4))) { D657.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f76(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D653.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(facts.image(type_0_).dim.0, 2)))) { D654.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 3)) || (matches!(facts.image(type_0_).dim.0, 4))) { D657.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f77(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D649.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 4173))) { D665.breach(facts, site, 0)?; }
if !((facts.image(type_0_).sampled != 1)) { D666.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f78(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D649.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D664.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 4173))) { D665.breach(facts, site, 0)?; }
if !((facts.image(type_0_).sampled != 1)) { D666.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 6))) { D667.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f79(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 25))) { D640.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 27))) { D641.breach(facts, site, 0)?; }
if !((facts.element(type_0_).id == site.ty.id)) { D642.breach(facts, site, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f80(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { D682.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D685.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 4173))) { D693.breach(facts, site, 0)?; }
}
super::images::query(facts, site)?;
Ok(())
}

#[inline(never)]
fn f81(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { D682.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D683.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D684.breach(facts, site, 0)?; }
}
{
if !((((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 3))))) { D687.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D688.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((facts.image(type_0_).sampled == 1))) { D689.breach(facts, site, 0)?; }
}
super::images::query(facts, site)?;
Ok(())
}

#[inline(never)]
fn f82(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { D682.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D683.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.image(type_0_).dim.0, 5)) || (matches!(facts.image(type_0_).dim.0, 4))) || (((((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 3))))) && (((facts.image(type_0_).multisampled == 1)) || ((facts.image(type_0_).sampled != 1))))) { D690.breach(facts, site, 0)?; }
}
super::images::query(facts, site)?;
Ok(())
}

#[inline(never)]
fn f83(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { D682.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_2.0)))) { D686.breach(facts, site, 0)?; }
}
{
if !((((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 3))))) { D687.breach(facts, site, 0)?; }
}
super::images::query(facts, site)?;
Ok(())
}

#[inline(never)]
fn f84(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { D682.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D685.breach(facts, site, 0)?; }
}
{
if !((((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 3))))) { D687.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((facts.image(type_0_).sampled == 1))) { D689.breach(facts, site, 0)?; }
}
super::images::query(facts, site)?;
Ok(())
}

#[inline(never)]
fn f85(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { D682.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D685.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 1))) { D691.breach(facts, site, 0)?; }
if !((facts.image(type_0_).multisampled == 1)) { D692.breach(facts, site, 0)?; }
}
super::images::query(facts, site)?;
Ok(())
}

#[inline(never)]
fn f86(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D323.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D326.breach(facts, site, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { D331.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((site.ty.holds(Content::MICROSCALING)))) { D332.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((type_0_.holds(Content::MICROSCALING)))) { D333.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D334.breach(facts, site, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D335.breach(facts, site, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f87(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D324.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D326.breach(facts, site, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { D331.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((site.ty.holds(Content::MICROSCALING)))) { D332.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((type_0_.holds(Content::MICROSCALING)))) { D333.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D334.breach(facts, site, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D335.breach(facts, site, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f88(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D325.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D327.breach(facts, site, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { D331.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((site.ty.holds(Content::MICROSCALING)))) { D332.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((type_0_.holds(Content::MICROSCALING)))) { D333.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D334.breach(facts, site, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D335.breach(facts, site, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f89(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D323.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D327.breach(facts, site, 0)?; }
}
{
if !((type_0_.width != site.ty.width)) { D328.breach(facts, site, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { D331.breach(facts, site, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f90(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D324.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D327.breach(facts, site, 0)?; }
}
{
if !((type_0_.width != site.ty.width)) { D328.breach(facts, site, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { D331.breach(facts, site, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f91(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D325.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D326.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((site.ty.holds(Content::MICROSCALING)))) { D329.breach(facts, site, 0)?; }
}
{
if !((facts.ty(type_0_.component).id != facts.ty(site.ty.component).id)) { D330.breach(facts, site, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { D331.breach(facts, site, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f92(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D336.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D337.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f93(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { D342.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { D343.breach(facts, site, 0)?; }
}
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.dim == site.ty.dim))) { D344.breach(facts, site, 0)?; }
}
if ((matches!(facts.preamble.addressing.0, 5348))) {
{
if !((matches!(facts.ty(type_0_.component).storage.0, 5349))) { D345.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((site.ty.width == 64))) { D346.breach(facts, site, 0)?; }
}
}
if !!((matches!(facts.preamble.addressing.0, 0))) { D352.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f94(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D338.breach(facts, site, 0)?; }
if !((site.ty.dim == site.ty.dim)) { D339.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D340.breach(facts, site, 0)?; }
if !((type_0_.dim == site.ty.dim)) { D341.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f95(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { D347.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { D348.breach(facts, site, 0)?; }
}
{
if !(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.dim == site.ty.dim))) { D349.breach(facts, site, 0)?; }
}
if ((matches!(facts.preamble.addressing.0, 5348))) {
{
if !((matches!(facts.ty(site.ty.component).storage.0, 5349))) { D350.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((type_0_.width == 64))) { D351.breach(facts, site, 0)?; }
}
}
if !!((matches!(facts.preamble.addressing.0, 0))) { D352.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f96(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.storage.0, 8))) { D353.breach(facts, site, 0)?; }
}
{
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5605))))) { D354.breach(facts, site, 0)?; }
if !((facts.pointee(type_0_).id == facts.pointee(site.ty).id)) { D355.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f97(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(site.ty.storage.0, 4)) || (matches!(site.ty.storage.0, 5)) || (matches!(site.ty.storage.0, 7)) || (matches!(site.ty.storage.0, 5605))))) { D356.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 8))) { D357.breach(facts, site, 0)?; }
if !((facts.pointee(type_0_).id == facts.pointee(site.ty).id)) { D358.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f98(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(site.ty.storage.0, 4)) || (matches!(site.ty.storage.0, 5)) || (matches!(site.ty.storage.0, 7)) || (matches!(site.ty.storage.0, 5605))))) { D356.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 8))) { D357.breach(facts, site, 0)?; }
if !((facts.pointee(type_0_).id == facts.pointee(site.ty).id)) { D358.breach(facts, site, 0)?; }
}
if !((site.ty.storage.0 == site.operand(1).0)) { D359.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f99(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D334.breach(facts, site, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D335.breach(facts, site, 0)?; }
}
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D360.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D361.breach(facts, site, 0)?; }
}
if !(!(!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || ((type_0_.width.wrapping_mul(type_0_.dim) == site.ty.width.wrapping_mul(site.ty.dim)))) { D362.breach(facts, site, 0)?; }
if !(!((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::ANY_VECTOR.0))))) { D363.breach(facts, site, 0)?; }
if !(!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::ANY_VECTOR.0))))) { D364.breach(facts, site, 0)?; }
if !(!((((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))))) || (((facts.version >= Version::new(1, 5))) || ((facts.has_extension(Extension::SPV_KHR_physical_storage_buffer))))) { D365.breach(facts, site, 0)?; }
super::cooperative::bitcast(facts, site)?;
Ok(())
}

#[inline(never)]
fn f100(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D202.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D203.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D204.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f101(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D186.breach(facts, site, 0)?; }
}
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D191.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f102(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D202.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D203.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D204.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D205.breach(facts, site, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { D206.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f103(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D186.breach(facts, site, 0)?; }
}
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D191.breach(facts, site, 0)?; }
}
{
if !(((type_1_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D192.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f104(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { D207.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { D208.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D209.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { D210.breach(facts, site, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { D211.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f105(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { D187.breach(facts, site, 0)?; }
}
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D191.breach(facts, site, 0)?; }
}
{
if !(((type_1_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D192.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.ty.op.0, 4456))) || ((type_0_.id == site.ty.id))) { D194.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.ty.op.0, 4456))) || ((type_1_.id == site.ty.id))) { D195.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f106(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D188.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((matches!(site.ty.op.0, 5288)))) { D189.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((matches!(site.ty.op.0, 5288)))) { D190.breach(facts, site, 0)?; }
}
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D191.breach(facts, site, 0)?; }
}
{
if !(((type_1_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D192.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f107(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D199.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D200.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D201.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f108(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D212.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D213.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D214.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D215.breach(facts, site, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { D216.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f109(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D196.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D197.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D198.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f110(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D231.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D234.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.component).id)) { D235.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f111(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0))))) { D233.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D234.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.component).id)) { D235.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f112(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D231.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D236.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { D237.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { D240.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { D241.breach(facts, site, 0)?; }
if !((type_1_.dim == site.ty.dim)) { D242.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.element).dim == type_0_.dim)) { D243.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f113(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D231.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D238.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { D239.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { D244.breach(facts, site, 0)?; }
if !((facts.element(type_0_).id == site.ty.id)) { D245.breach(facts, site, 0)?; }
if !((type_0_.dim == type_1_.dim)) { D246.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f114(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { D232.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { D247.breach(facts, site, 0)?; }
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { D248.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { D249.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { D250.breach(facts, site, 0)?; }
if !((type_1_.dim == site.ty.dim)) { D251.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.element).dim == type_0_.dim)) { D252.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f115(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { D232.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == facts.element(site.ty).id)) { D253.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D254.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { D255.breach(facts, site, 0)?; }
if !((type_1_.dim == site.ty.dim)) { D256.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f116(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((site.ty.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((facts.has(Capability(5117)))))) { D224.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D225.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { D226.breach(facts, site, 0)?; }
if !((type_0_.dim == type_0_.dim)) { D227.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D228.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == site.ty.id)) { D229.breach(facts, site, 0)?; }
if !((type_1_.dim == type_0_.dim)) { D230.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f117(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 30))) { D217.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D218.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D219.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(1)).id == facts.ty(site.ty.member(0)).id)) { D220.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { D221.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.member(0)).id)) { D222.breach(facts, site, 0)?; }
}
{
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D223.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f118(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 30))) { D217.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D218.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D219.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(1)).id == facts.ty(site.ty.member(0)).id)) { D220.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { D221.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.member(0)).id)) { D222.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f119(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D299.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D300.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f120(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D301.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D302.breach(facts, site, 0)?; }
if !((type_0_.dim == site.ty.dim)) { D303.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f121(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D301.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D302.breach(facts, site, 0)?; }
if !((type_0_.dim == site.ty.dim)) { D303.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == type_0_.id)) { D304.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f122(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D305.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D306.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D307.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f123(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D305.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D306.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f124(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((matches!(site.ty.op.0, 28))) || ((matches!(site.ty.op.0, 24))) || ((matches!(site.ty.op.0, 30))) || ((matches!(site.ty.op.0, 25))) || ((matches!(site.ty.op.0, 26))) || ((matches!(site.ty.op.0, 27)))) { D315.breach(facts, site, 0)?; }
}
if !(!((matches!(site.ty.op.0, 28)) || (matches!(site.ty.op.0, 24)) || (matches!(site.ty.op.0, 30))) || ((facts.version >= Version::new(1, 4)))) { D316.breach(facts, site, 0)?; }
if !(!(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 0)))) || ((facts.has(Capability(4441))))) { D317.breach(facts, site, 0)?; }
if !(!((matches!(site.ty.op.0, 25)) || (matches!(site.ty.op.0, 26)) || (matches!(site.ty.op.0, 27))) || ((facts.has(Capability(5390))))) { D318.breach(facts, site, 0)?; }
{
if !(((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && (((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) && ((type_0_.dim == site.ty.dim)))) { D319.breach(facts, site, 0)?; }
}
{
if !(!((((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) && ((facts.version < Version::new(1, 4)))) || ((type_0_.dim == site.ty.dim))) { D320.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D321.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D322.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f125(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D308.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D309.breach(facts, site, 0)?; }
if !((type_0_.dim == site.ty.dim)) { D310.breach(facts, site, 0)?; }
if !((type_0_.width == type_0_.width)) { D311.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D312.breach(facts, site, 0)?; }
if !((type_1_.dim == site.ty.dim)) { D313.breach(facts, site, 0)?; }
if !((type_1_.width == type_0_.width)) { D314.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f126(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D281.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D282.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D283.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D284.breach(facts, site, 0)?; }
if !((type_1_.dim == site.ty.dim)) { D285.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f127(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D281.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D286.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D287.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D288.breach(facts, site, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { D289.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f128(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D281.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D286.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D287.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f129(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D290.breach(facts, site, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.allow_vulkan_32_bit_bitwise))) || ((type_0_.width == 32))) { D291.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D292.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D293.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D294.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D295.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f130(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D290.breach(facts, site, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.allow_vulkan_32_bit_bitwise))) || ((type_0_.width == 32))) { D291.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D292.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D296.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D297.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f131(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D290.breach(facts, site, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.allow_vulkan_32_bit_bitwise))) || ((type_0_.width == 32))) { D291.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D292.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f132(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D281.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D290.breach(facts, site, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.allow_vulkan_32_bit_bitwise))) || ((type_0_.width == 32))) { D291.breach(facts, site, 0)?; }
}
{
if !((type_0_.dim == site.ty.dim)) { D298.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f133(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D375.breach(facts, site, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { D376.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D377.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f134(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D778.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(0)).is_constant())))) { D779.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f135(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D482.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D503.breach(facts, site, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D504.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f136(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == type_3_.id))) { D499.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D500.breach(facts, site, 0)?; }
if !!((type_3_.holds(Content::MICROSCALING))) { D501.breach(facts, site, 0)?; }
}
if !(!((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D502.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f137(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_3_ = facts.ty(site.operand(3));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0))))) && ((facts.has(Capability(5404)))))) { D483.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D503.breach(facts, site, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D504.breach(facts, site, 0)?; }
}
{
if !((type_3_.id == site.ty.id)) { D505.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f138(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D484.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D503.breach(facts, site, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D504.breach(facts, site, 0)?; }
}
{
if !((type_4_.id == site.ty.id)) { D506.breach(facts, site, 0)?; }
}
{
if !((type_5_.id == site.ty.id)) { D507.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f139(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D484.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D503.breach(facts, site, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D504.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f140(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D484.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D503.breach(facts, site, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D504.breach(facts, site, 0)?; }
}
{
if !((type_3_.id == site.ty.id)) { D505.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f141(facts: &Facts, site: &Site) -> Check {
{
if !!((matches!(site.ty.op.0, 19))) { D122.breach(facts, site, 0)?; }
}
if !(!(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 0)))) || ((facts.has(Capability(4441))))) { D123.breach(facts, site, 0)?; }
if (!((facts.options.before_hlsl_legalization)) && !((facts.has(Capability(5390))))) {
{
if !!((matches!(site.ty.op.0, 27))) { D124.breach(facts, site, 0)?; }
if !(!((facts.has(Capability(1)))) || !((matches!(site.ty.op.0, 25)) || (matches!(site.ty.op.0, 26)))) { D125.breach(facts, site, 0)?; }
}
}
Ok(())
}

#[inline(never)]
fn f142(facts: &Facts, site: &Site) -> Check {
super::miscellaneous::loop_control(facts, site)?;
Ok(())
}

#[inline(never)]
fn f143(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D120.breach(facts, site, 0)?; }
}
super::miscellaneous::conditional_branch(facts, site)?;
Ok(())
}

#[inline(never)]
fn f144(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D121.breach(facts, site, 0)?; }
}
super::miscellaneous::switch(facts, site)?;
Ok(())
}

#[inline(never)]
fn f145(facts: &Facts, site: &Site) -> Check {
super::functions::ret(facts, site)?;
Ok(())
}

#[inline(never)]
fn f146(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !!((matches!(type_0_.op.0, 19))) { D118.breach(facts, site, 0)?; }
}
if !(!(((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 0))) && !(((facts.options.relax_logical_pointer || facts.options.before_hlsl_legalization)))) || ((facts.has(Capability(4441))))) { D119.breach(facts, site, 0)?; }
super::functions::ret(facts, site)?;
Ok(())
}

#[inline(never)]
fn f147(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 32))) { D126.breach(facts, site, 0)?; }
if !((matches!(type_0_.storage.0, 7))) { D127.breach(facts, site, 0)?; }
}
if !(!((site.operand(1).0 != 0)) || ((facts.has(Capability(4))))) { D128.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f148(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((matches!(site.ty.op.0, 34))) { D710.breach(facts, site, 0)?; }
}
{
if !((matches!(type_5_.op.0, 34))) { D711.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 32))) { D712.breach(facts, site, 0)?; }
if !((matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 5))) { D713.breach(facts, site, 0)?; }
if !((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D714.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 5))) { D715.breach(facts, site, 0)?; }
if !((type_2_.storage.0 != type_1_.storage.0)) { D716.breach(facts, site, 0)?; }
if !((facts.pointee(type_2_).id == facts.pointee(type_1_).id)) { D717.breach(facts, site, 0)?; }
}
{
if !((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2)))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && !((matches!(facts.preamble.addressing.0, 2))))) { D718.breach(facts, site, 0)?; }
}
{
if !((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2)))) || (((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && !((matches!(facts.preamble.addressing.0, 2))))) { D719.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f149(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D720.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 32))) { D721.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_2_).op.0, 34))) { D722.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f150(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D702.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D703.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f151(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D704.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D705.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f152(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D708.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D709.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f153(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D706.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D707.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f154(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D749.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 32))) { D752.breach(facts, site, 0)?; }
if !((matches!(type_1_.storage.0, 8))) { D753.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D754.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D755.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { D771.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f155(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D749.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 32))) { D752.breach(facts, site, 0)?; }
if !((matches!(type_1_.storage.0, 8))) { D753.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D754.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D755.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { D773.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f156(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D749.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((matches!(type_3_.op.0, 32))) { D756.breach(facts, site, 0)?; }
if !((matches!(type_3_.storage.0, 8))) { D757.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { D758.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D759.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D760.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D761.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { D771.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f157(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D749.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((matches!(type_3_.op.0, 32))) { D756.breach(facts, site, 0)?; }
if !((matches!(type_3_.storage.0, 8))) { D757.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { D758.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D759.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D760.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D761.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { D773.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f158(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 36))) { D750.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D762.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D754.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D755.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { D771.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f159(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 36))) { D750.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D762.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D754.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D755.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { D773.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f160(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { D758.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D754.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D755.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { D771.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f161(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { D758.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D754.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D755.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { D773.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f162(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 36))) { D763.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D776.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f163(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D749.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { D751.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D764.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D765.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0)) || (matches!(type_0_.fields::<u32>(), 1))) { D775.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f164(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(site.ty.op.0, 36))) { D750.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 38))) { D766.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D767.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D768.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D769.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 0))) { D772.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f165(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(site.ty.op.0, 36))) { D750.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 38))) { D766.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D767.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D768.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D769.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 1))) { D774.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f166(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(type_1_.op.0, 38))) { D766.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 36))) { D770.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D768.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D769.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 0))) { D772.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f167(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(type_1_.op.0, 38))) { D766.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 36))) { D770.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D768.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D769.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 1))) { D774.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f168(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f169(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D649.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f170(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D653.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(facts.image(type_0_).dim.0, 2)))) { D654.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f171(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 4))) { D662.breach(facts, site, 0)?; }
if !((facts.image(type_0_).arrayed == 0)) { D663.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f172(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D653.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(facts.image(type_0_).dim.0, 2)))) { D654.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 0)) || (matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 2)) || (matches!(facts.image(type_0_).dim.0, 4))) { D662.breach(facts, site, 0)?; }
if !((facts.image(type_0_).arrayed == 0)) { D663.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f173(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D650.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 3))) { D651.breach(facts, site, 0)?; }
if !((facts.image(type_0_).sampled == 1)) { D652.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f174(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D655.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(2)).is_constant()))))) { D656.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 3)) || (matches!(facts.image(type_0_).dim.0, 4))) { D657.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f175(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D653.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(facts.image(type_0_).dim.0, 2)))) { D654.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 3)) || (matches!(facts.image(type_0_).dim.0, 4))) { D657.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f176(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D694.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D695.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f177(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D486.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
{
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D498.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f178(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
{
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D498.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f179(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 30))) { D645.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D646.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D647.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D649.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 4173))) { D665.breach(facts, site, 0)?; }
if !((facts.image(type_0_).sampled != 1)) { D666.breach(facts, site, 0)?; }
}
{
if !!((matches!(facts.image(type_0_).dim.0, 6))) { D667.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f180(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 322))) { D103.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f181(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 38))) { D777.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f182(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 327))) { D508.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D509.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f183(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 327))) { D510.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f184(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D723.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f185(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D723.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D724.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f186(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D723.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D725.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f187(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D726.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D727.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D728.breach(facts, site, 0)?; }
}
{
if !(!((facts.version < Version::new(1, 5))) || ((((facts.op(site.operand(2)).is_constant()))))) { D729.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f188(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D726.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D727.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f189(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { D733.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D734.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f190(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D723.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { D736.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f191(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D723.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { D736.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D737.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f192(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D735.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { D738.breach(facts, site, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2)))) { D739.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f193(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D735.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { D736.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f194(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D726.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D727.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D728.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f195(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D744.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D745.breach(facts, site, 0)?; }
}
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2))) || ((site.operands.len() > 3))) { D746.breach(facts, site, 0)?; }
if site.operands.len() > 3 {
if !(!((matches!(site.operand(1).0, 6 | 7 | 8))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { D747.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !(!!((matches!(site.operand(1).0, 6 | 7 | 8))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((facts.op(site.operand(3)).is_constant())))))) { D748.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f196(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D740.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D745.breach(facts, site, 0)?; }
}
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2))) || ((site.operands.len() > 3))) { D746.breach(facts, site, 0)?; }
if site.operands.len() > 3 {
if !(!((matches!(site.operand(1).0, 6 | 7 | 8))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { D747.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !(!!((matches!(site.operand(1).0, 6 | 7 | 8))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((facts.op(site.operand(3)).is_constant())))))) { D748.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f197(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D743.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D745.breach(facts, site, 0)?; }
}
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2))) || ((site.operands.len() > 3))) { D746.breach(facts, site, 0)?; }
if site.operands.len() > 3 {
if !(!((matches!(site.operand(1).0, 6 | 7 | 8))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { D747.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !(!!((matches!(site.operand(1).0, 6 | 7 | 8))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((facts.op(site.operand(3)).is_constant())))))) { D748.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f198(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D741.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D745.breach(facts, site, 0)?; }
}
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2))) || ((site.operands.len() > 3))) { D746.breach(facts, site, 0)?; }
if site.operands.len() > 3 {
if !(!((matches!(site.operand(1).0, 6 | 7 | 8))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { D747.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !(!!((matches!(site.operand(1).0, 6 | 7 | 8))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((facts.op(site.operand(3)).is_constant())))))) { D748.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f199(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D742.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D745.breach(facts, site, 0)?; }
}
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2))) || ((site.operands.len() > 3))) { D746.breach(facts, site, 0)?; }
if site.operands.len() > 3 {
if !(!((matches!(site.operand(1).0, 6 | 7 | 8))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { D747.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !(!!((matches!(site.operand(1).0, 6 | 7 | 8))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((facts.op(site.operand(3)).is_constant())))))) { D748.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f200(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D726.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D727.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D728.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(2)).is_constant())))) { D730.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f201(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.id != site.ty.id)) { D394.breach(facts, site, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
super::composites::copy_logical(facts, site)?;
Ok(())
}

#[inline(never)]
fn f202(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D467.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D468.breach(facts, site, 0)?; }
if !((type_0_.storage.0 == type_0_.storage.0)) { D469.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D470.breach(facts, site, 0)?; }
if !((type_1_.storage.0 == type_0_.storage.0)) { D471.breach(facts, site, 0)?; }
}
if !(!(((matches!(type_0_.op.0, 32))) && ((matches!(type_1_.op.0, 32)))) || ((type_1_.id == type_0_.id))) { D472.breach(facts, site, 0)?; }
{
if !(!((matches!(facts.preamble.addressing.0, 0))) || ((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)))) { D478.breach(facts, site, 0)?; }
}
if !(!(((matches!(facts.preamble.addressing.0, 0))) && ((matches!(type_0_.storage.0, 4)))) || ((facts.has(Capability(4442))))) { D479.breach(facts, site, 0)?; }
{
if !!((matches!(type_0_.storage.0, 5349))) { D480.breach(facts, site, 0)?; }
}
if !(!!((matches!(facts.preamble.addressing.0, 1)) || (matches!(facts.preamble.addressing.0, 2))) || ((facts.has(Capability(4441))))) { D481.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f203(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D473.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D474.breach(facts, site, 0)?; }
if !((type_0_.id == type_0_.id)) { D475.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D476.breach(facts, site, 0)?; }
if !((type_1_.id == type_0_.id)) { D477.breach(facts, site, 0)?; }
}
{
if !(!((matches!(facts.preamble.addressing.0, 0))) || ((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)))) { D478.breach(facts, site, 0)?; }
}
if !(!(((matches!(facts.preamble.addressing.0, 0))) && ((matches!(type_0_.storage.0, 4)))) || ((facts.has(Capability(4442))))) { D479.breach(facts, site, 0)?; }
{
if !!((matches!(type_0_.storage.0, 5349))) { D480.breach(facts, site, 0)?; }
}
if !(!!((matches!(facts.preamble.addressing.0, 1)) || (matches!(facts.preamble.addressing.0, 2))) || ((facts.has(Capability(4441))))) { D481.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f204(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 25))) { D644.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D696.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 4173))) { D697.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D700.breach(facts, site, 0)?; }
}
super::images::attachment_read(facts, site)?;
Ok(())
}

#[inline(never)]
fn f205(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D698.breach(facts, site, 0)?; }
}
if site.operands.len() > 0 {
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D701.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f206(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D699.breach(facts, site, 0)?; }
}
if site.operands.len() > 0 {
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D701.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f207(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D56.breach(facts, site, 0)?; }
if !(((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D57.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((((facts.op(site.operand(1)).is_constant())))) { D58.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D59.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { D60.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((((facts.op(site.operand(2)).is_constant())))) { D61.breach(facts, site, 0)?; }
if !((matches!(type_2_.op.0, 28))) { D62.breach(facts, site, 0)?; }
if !((facts.element(type_2_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D63.breach(facts, site, 0)?; }
}
super::tensors::tensor_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f208(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((matches!(site.ty.op.0, 28)))) { D622.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.component).fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (facts.ty(site.ty.component).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D623.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4163))) { D624.breach(facts, site, 0)?; }
}
{
if !((facts.ty(site.ty.component).id == facts.element(type_0_).id)) { D625.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 28))) { D626.breach(facts, site, 0)?; }
if !((facts.element(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D627.breach(facts, site, 0)?; }
}
super::tensors::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f209(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((type_2_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((matches!(type_2_.op.0, 28)))) { D628.breach(facts, site, 0)?; }
if !((facts.ty(type_2_.component).fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (facts.ty(type_2_.component).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D629.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4163))) { D624.breach(facts, site, 0)?; }
}
{
if !((facts.ty(type_2_.component).id == facts.element(type_0_).id)) { D630.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 28))) { D626.breach(facts, site, 0)?; }
if !((facts.element(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D627.breach(facts, site, 0)?; }
}
super::tensors::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f210(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D631.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4163))) { D632.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { D633.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D634.breach(facts, site, 0)?; }
}
super::tensors::query_size(facts, site)?;
Ok(())
}

#[inline(never)]
fn f211(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 4163))) { D111.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f212(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 4183))) { D139.breach(facts, site, 0)?; }
}
super::graphs::entry_point(facts, site)?;
Ok(())
}

#[inline(never)]
fn f213(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 4190))) { D138.breach(facts, site, 0)?; }
}
super::graphs::ports(facts, site)?;
Ok(())
}

#[inline(never)]
fn f214(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D140.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D141.breach(facts, site, each)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(0)).is_constant()))))) { D143.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !(!((facts.vulkan)) || ((((facts.op(site.operand(each)).is_constant()))))) { D144.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f215(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D142.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D141.breach(facts, site, each)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(1)).is_constant()))))) { D145.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !(!((facts.vulkan)) || ((((facts.op(site.operand(each)).is_constant()))))) { D146.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f216(facts: &Facts, site: &Site) -> Check {
for each in 1..site.operands.len() {
if !((facts.def(site.operand(each)).role.has(Role::TYPE))) { D64.breach(facts, site, each)?; }
if !(((matches!(facts.ty(site.operand(each)).op.0, 4163))) || ((((((matches!(facts.ty(site.operand(each)).op.0, 28))) || ((matches!(facts.ty(site.operand(each)).op.0, 29)))))) && ((matches!(facts.element(facts.ty(site.operand(each))).op.0, 4163))))) { D65.breach(facts, site, each)?; }
}
super::graphs::graph_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f217(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D366.breach(facts, site, 0)?; }
if !(!((facts.vulkan)) || ((site.ty.holds(Content::SUB_BYTE)))) { D367.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D368.breach(facts, site, 0)?; }
if !(!((facts.vulkan)) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D369.breach(facts, site, 0)?; }
}
{
if !((type_0_.dim == site.ty.dim)) { D370.breach(facts, site, 0)?; }
if !((type_0_.width > site.ty.width)) { D371.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D372.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f218(facts: &Facts, site: &Site) -> Check {
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 4)) || (matches!(site.operand(0).0, 0)) || (matches!(site.operand(0).0, 11)))) { D80.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f219(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let held_ = site.held(facts);
{
if !((((matches!(site.ty.op.0, 4417))))) { D148.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((facts.def(site.operand(1)).role.has(Role::TYPE))) { D149.breach(facts, site, 0)?; }
}
if !((site.operands.len() > 1)) {
if !!((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 4))) { D150.breach(facts, site, 0)?; }
if ((facts.vulkan)) {
if !((matches!(site.operand(0).0, 0))) { D151.breach(facts, site, 0)?; }
{
if !((facts.is_in_descriptor_heap(site.id))) { D152.breach(facts, site, 0)?; }
}
}
}
if ((site.operands.len() > 2)) {
if site.operands.len() > 2 {
if !(((((facts.op(site.operand(2)).is_constant())))) || (((facts.op(site.operand(2)).is_variable())) && !((matches!(type_2_.storage.0, 7))))) { D181.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.id == held_.id)) { D182.breach(facts, site, 0)?; }
}
if ((facts.vulkan)) {
if site.operands.len() > 2 {
if !(!((matches!(site.operand(0).0, 4))) || ((matches!(facts.op(site.operand(2)).0, 46)))) { D183.breach(facts, site, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 3)) || (matches!(site.operand(0).0, 4))) { D156.breach(facts, site, 0)?; }
}
if !!((matches!(site.operand(0).0, 1 | 5385 | 5402 | 5411))) { D157.breach(facts, site, 0)?; }
}
if ((held_.holds(Content::BOOL))) {
if !(!(((matches!(site.operand(0).0, 1 | 3))) && ((held_.holds(Content::USER_BOOL)))) || ((facts.decorations.has(site.id, Decoration(11))))) { D158.breach(facts, site, 0)?; }
if !((matches!(site.operand(0).0, 1 | 3)) || (matches!(site.operand(0).0, 0 | 4 | 5 | 6 | 7 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5385 | 5402 | 5411))) { D159.breach(facts, site, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 0 | 1 | 2 | 3 | 4 | 6 | 7 | 9 | 11 | 12 | 4172 | 4491 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5343 | 5349 | 5385 | 5402 | 5411)))) { D160.breach(facts, site, 0)?; }
if !!((matches!(site.operand(0).0, 8)) || (matches!(site.operand(0).0, 5349))) { D161.breach(facts, site, 0)?; }
if !((((site.function.is_some())) && ((matches!(site.operand(0).0, 7)))) || (!((site.function.is_some())) && !((matches!(site.operand(0).0, 7))))) { D162.breach(facts, site, 0)?; }
if !((site.ty.storage.0 == site.operand(0).0)) { D163.breach(facts, site, 0)?; }
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) {
{
if !!((held_.holds(Content::COOPERATIVE_MATRIX))) { D164.breach(facts, site, 0)?; }
}
}
if (((facts.vulkan)) && ((held_.id != Id::NONE)) && (!((matches!(site.operand(0).0, 7))) || ((held_.holds(Content::RUNTIME_ARRAY)) || (held_.holds(Content::SMALL)) || (held_.holds(Content::SUB_BYTE))))) {
{
if !(!((matches!(site.operand(0).0, 9))) || ((matches!(held_.op.0, 30)))) { D165.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 2)) || (matches!(site.operand(0).0, 12))) || (((matches!(held_.op.0, 30))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && ((matches!(facts.element(held_).op.0, 30)))))) { D166.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 0))) || ((((((matches!(held_.op.0, 25))) || ((matches!(held_.op.0, 26))) || ((matches!(held_.op.0, 27))) || ((matches!(held_.op.0, 4163))) || ((matches!(held_.op.0, 5341)))))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && (((((matches!(facts.element(held_).op.0, 25))) || ((matches!(facts.element(held_).op.0, 26))) || ((matches!(facts.element(held_).op.0, 27))) || ((matches!(facts.element(held_).op.0, 4163))) || ((matches!(facts.element(held_).op.0, 5341))))))))) { D167.breach(facts, site, 0)?; }
}
if !(!(((facts.decorations.has(site.id, Decoration(18)))) || ((facts.decorations.has(held_.id, Decoration(18))))) || ((matches!(site.operand(0).0, 1 | 3)))) { D168.breach(facts, site, 0)?; }
{
if !(!(!((facts.has(Capability(5425)))) && !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)))) || !((held_.holds(Content::VECTOR_ID)))) { D169.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(5425)))) {
if !(!((held_.holds(Content::LONG_VECTOR))) || ((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 4)) || (matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343)))) { D170.breach(facts, site, 0)?; }
{
if !(!(((matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343))) || (((matches!(site.operand(0).0, 4))) && ((facts.decorations.has(held_.id, Decoration(2)))))) || !((held_.holds(Content::SPECIALIZED_VECTOR)))) { D171.breach(facts, site, 0)?; }
}
}
if !(!((matches!(held_.op.0, 29))) || (((facts.has(Capability(5302)))) && ((matches!(site.operand(0).0, 0 | 2 | 12))))) { D172.breach(facts, site, 0)?; }
if !(!((matches!(facts.ty(held_.last_member()).op.0, 29))) || (((matches!(site.operand(0).0, 2))) || (((matches!(site.operand(0).0, 12))) && ((facts.decorations.has(held_.id, Decoration(2))))))) { D173.breach(facts, site, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 4172))) || (((matches!(facts.ty(held_.innermost).op.0, 25))) && ((matches!(facts.image(facts.ty(held_.innermost)).dim.0, 4173))))) { D174.breach(facts, site, 0)?; }
}
if ((matches!(site.operand(0).0, 4491))) {
if !((facts.has(Capability(4495)))) { D175.breach(facts, site, 0)?; }
{
if !(!((matches!(held_.op.0, 25))) || ((matches!(facts.image(held_).dim.0, 1)))) { D176.breach(facts, site, 0)?; }
}
{
if !(!((matches!(held_.op.0, 25))) || ((facts.image(held_).sampled == 1) || (facts.image(held_).sampled == 2))) { D177.breach(facts, site, 0)?; }
}
{
if !((facts.decorations.has(site.id, Decoration(34)))) { D178.breach(facts, site, 0)?; }
if !((facts.decorations.has(site.id, Decoration(33)))) { D179.breach(facts, site, 0)?; }
}
{
if !!((facts.decorations.has(site.id, Decoration(31)))) { D180.breach(facts, site, 0)?; }
}
}
if (((held_.holds(Content::LOGICAL_POINTER))) && (((((matches!(facts.preamble.addressing.0, 0)) || (matches!(facts.preamble.addressing.0, 5348))) && !(((facts.options.relax_logical_pointer || facts.options.before_hlsl_legalization))))))) {
{
if !!((held_.holds(Content::FIXED_POINTER))) { D184.breach(facts, site, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) { D185.breach(facts, site, 0)?; }
}
super::declarations::narrow_variable(facts, site)?;
Ok(())
}

#[inline(never)]
fn f220(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((((matches!(site.ty.op.0, 4417))))) { D443.breach(facts, site, 0)?; }
}
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D444.breach(facts, site, 0)?; }
if !!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D445.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D446.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D447.breach(facts, site, 0)?; }
if !((type_1_.storage.0 == site.ty.storage.0)) { D448.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D449.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D450.breach(facts, site, each)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f221(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((((matches!(site.ty.op.0, 4417))))) { D443.breach(facts, site, 0)?; }
}
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D444.breach(facts, site, 0)?; }
if !!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D445.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D446.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D447.breach(facts, site, 0)?; }
if !((type_1_.storage.0 == site.ty.storage.0)) { D448.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(2)).role.has(Role::TYPE))))) { D451.breach(facts, site, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D452.breach(facts, site, 0)?; }
}
for each in 3..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D449.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D450.breach(facts, site, each)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f222(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D460.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { D463.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D464.breach(facts, site, 0)?; }
if !((((matches!(type_1_.op.0, 4417))))) { D465.breach(facts, site, 0)?; }
}
super::chains::array_length(facts, site)?;
Ok(())
}

#[inline(never)]
fn f223(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { D186.breach(facts, site, 0)?; }
}
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D191.breach(facts, site, 0)?; }
}
{
if !(((type_1_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D192.breach(facts, site, 0)?; }
}
{
if !(((type_2_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { D193.breach(facts, site, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f224(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D726.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D727.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D728.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D731.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(3)).is_constant())))) { D732.breach(facts, site, 0)?; }
}
super::scopes::rotate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f225(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
{
if !((matches!(type_0_.op.0, 5341))) { D787.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D788.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D789.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D790.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D791.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D792.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D793.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D794.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D795.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D796.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(10)).0, 59))) && ((matches!(type_10_.storage.0, 5338)) || (matches!(type_10_.storage.0, 5342)))))) { D797.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f226(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D801.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 59))) { D802.breach(facts, site, 0)?; }
if !((matches!(type_1_.storage.0, 5328)) || (matches!(type_1_.storage.0, 5329))) { D803.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f227(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5341))) { D373.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0))))))) { D374.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f228(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D257.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D258.breach(facts, site, 0)?; }
if !((type_0_.width == type_0_.width)) { D259.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D260.breach(facts, site, 0)?; }
if !((type_1_.width == type_0_.width)) { D261.breach(facts, site, 0)?; }
}
super::miscellaneous::integer_dot(facts, site)?;
Ok(())
}

#[inline(never)]
fn f229(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D257.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D258.breach(facts, site, 0)?; }
if !((type_0_.width == type_0_.width)) { D259.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D260.breach(facts, site, 0)?; }
if !((type_1_.width == type_0_.width)) { D261.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D263.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { D264.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { D265.breach(facts, site, 0)?; }
}
super::miscellaneous::integer_dot(facts, site)?;
Ok(())
}

#[inline(never)]
fn f230(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D257.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D258.breach(facts, site, 0)?; }
if !((type_0_.width == type_0_.width)) { D259.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D260.breach(facts, site, 0)?; }
if !((type_1_.width == type_0_.width)) { D261.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { D265.breach(facts, site, 0)?; }
}
super::miscellaneous::integer_dot(facts, site)?;
Ok(())
}

#[inline(never)]
fn f231(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D257.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D258.breach(facts, site, 0)?; }
if !((type_0_.width == type_0_.width)) { D259.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D260.breach(facts, site, 0)?; }
if !((type_1_.width == type_0_.width)) { D261.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D262.breach(facts, site, 0)?; }
}
super::miscellaneous::integer_dot(facts, site)?;
Ok(())
}

#[inline(never)]
fn f232(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D257.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D258.breach(facts, site, 0)?; }
if !((type_0_.width == type_0_.width)) { D259.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D260.breach(facts, site, 0)?; }
if !((type_1_.width == type_0_.width)) { D261.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D262.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D263.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { D264.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { D265.breach(facts, site, 0)?; }
}
super::miscellaneous::integer_dot(facts, site)?;
Ok(())
}

#[inline(never)]
fn f233(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D257.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D258.breach(facts, site, 0)?; }
if !((type_0_.width == type_0_.width)) { D259.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D260.breach(facts, site, 0)?; }
if !((type_1_.width == type_0_.width)) { D261.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D262.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { D265.breach(facts, site, 0)?; }
}
super::miscellaneous::integer_dot(facts, site)?;
Ok(())
}

#[inline(never)]
fn f234(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D28.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D29.breach(facts, site, 0)?; }
}
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5118))))) { D30.breach(facts, site, 0)?; }
if !(!((type_0_.holds(Content::FLOAT8))) || ((facts.has(Capability(4213))))) { D31.breach(facts, site, 0)?; }
{
if !((((facts.op(site.operand(1)).is_constant())))) { D32.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D33.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(2)).is_constant())))) { D34.breach(facts, site, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D35.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(3)).is_constant())))) { D36.breach(facts, site, 0)?; }
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D37.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(4)).is_constant())))) { D38.breach(facts, site, 0)?; }
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D39.breach(facts, site, 0)?; }
}
super::cooperative::matrix_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f235(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 4456))) { D528.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D529.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349)))))) { D530.breach(facts, site, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D531.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D532.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D533.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D534.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::strided(facts, site)?;
Ok(())
}

#[inline(never)]
fn f236(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(type_1_.op.0, 4456))) { D535.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D529.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349)))))) { D530.breach(facts, site, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D531.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D536.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(2)).is_constant())))) { D537.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D538.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::strided(facts, site)?;
Ok(())
}

#[inline(never)]
fn f237(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 4456))) { D548.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { D549.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 4456))) { D550.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 4456))) { D551.breach(facts, site, 0)?; }
}
super::cooperative::multiply_add(facts, site)?;
Ok(())
}

#[inline(never)]
fn f238(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 4456))) { D512.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D513.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f239(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
super::constants::replicate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f240(facts: &Facts, site: &Site) -> Check {
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { D400.breach(facts, site, 0)?; }
}
super::composites::replicate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f241(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D806.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D807.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D808.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D809.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D810.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D811.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D812.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f242(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f243(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D813.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f244(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D816.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f245(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D818.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f246(facts: &Facts, site: &Site) -> Check {
super::images::processing(facts, site)?;
Ok(())
}

#[inline(never)]
fn f247(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { D401.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D402.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 28))) { D403.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D404.breach(facts, site, 0)?; }
}
super::composites::array_cast(facts, site)?;
Ok(())
}

#[inline(never)]
fn f248(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { D407.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 28))) { D408.breach(facts, site, 0)?; }
}
super::cooperative::array_conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f249(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { D409.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { D410.breach(facts, site, 0)?; }
}
super::cooperative::array_conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f250(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 28))) { D401.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D402.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 28))) { D403.breach(facts, site, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D404.breach(facts, site, 0)?; }
}
{
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { D405.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D406.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f251(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(type_0_.op.0, 27))) { D643.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D648.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D655.breach(facts, site, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(2)).is_constant()))))) { D656.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D658.breach(facts, site, 0)?; }
if !((facts.value(site.operand(3)).is_none_or(|value| value >= 0))) { D659.breach(facts, site, 0)?; }
if !((facts.value(site.operand(3)).is_none_or(|value| value <= 3))) { D660.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.image(type_0_).dim.0, 1)) || (matches!(facts.image(type_0_).dim.0, 3)) || (matches!(facts.image(type_0_).dim.0, 4))) { D657.breach(facts, site, 0)?; }
}
{
if !((facts.image(type_0_).multisampled == 0)) { D661.breach(facts, site, 0)?; }
}
super::images::access(facts, site)?;
Ok(())
}

#[inline(never)]
fn f252(facts: &Facts, site: &Site) -> Check {
{
if !(((((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0))))))) { D137.breach(facts, site, 0)?; }
}
super::scopes::clock(facts, site)?;
Ok(())
}

#[inline(never)]
fn f253(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(0).0, 2)) || (matches!(site.operand(0).0, 12))) { D81.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f254(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.storage.0, 12)) || (matches!(site.ty.storage.0, 2))) { D466.breach(facts, site, 0)?; }
}
super::chains::buffer_pointer(facts, site)?;
Ok(())
}

#[inline(never)]
fn f255(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D129.breach(facts, site, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { D130.breach(facts, site, 0)?; }
if !!((type_0_.holds(Content::BOOL)) || (type_0_.holds(Content::OPAQUE)) || (type_0_.holds(Content::RESOURCE)) || (type_0_.holds(Content::LOGICAL_POINTER))) { D131.breach(facts, site, 0)?; }
}
super::composites::abort(facts, site)?;
Ok(())
}

#[inline(never)]
fn f256(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.op(site.operand(0)).0, 25))) { D670.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D671.breach(facts, site, 0)?; }
if !((((matches!(type_1_.op.0, 4417))))) { D672.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.storage.0, 11))) { D673.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(2)).role.has(Role::TYPE))))) { D678.breach(facts, site, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D679.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(3)).role.has(Role::TYPE))))) { D680.breach(facts, site, 0)?; }
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D681.breach(facts, site, 0)?; }
}
super::images::texel_pointer(facts, site)?;
Ok(())
}

#[inline(never)]
fn f257(facts: &Facts, site: &Site) -> Check {
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D104.breach(facts, site, 0)?; }
}
{
if !((facts.op(site.operand(0)).is_descriptor_type())) { D105.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f258(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 28))) { D108.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D109.breach(facts, site, 0)?; }
if !!((facts.decorations.has(site.ty.id, Decoration(6)))) { D110.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
super::constants::data(facts, site)?;
Ok(())
}

#[inline(never)]
fn f259(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
super::constants::data(facts, site)?;
Ok(())
}

#[inline(never)]
fn f260(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f261(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !(((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((site.ty.dim == 4)) && ((facts.ty(site.ty.element).dim == 3))))) { D909.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f262(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D910.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f263(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
let type_12_ = facts.ty(site.operand(12));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D834.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D835.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D836.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D837.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D838.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D839.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D840.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D841.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D842.breach(facts, site, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D843.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(12)).0, 59))) && ((matches!(type_12_.storage.0, 5338)) || (matches!(type_12_.storage.0, 5342)))))) { D844.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f264(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D906.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f265(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D907.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f266(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D834.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D835.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D836.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D837.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D838.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D839.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D840.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D841.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D842.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(11)).0, 59))) && ((matches!(type_11_.storage.0, 5338)) || (matches!(type_11_.storage.0, 5342)))))) { D845.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f267(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
let type_12_ = facts.ty(site.operand(12));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D846.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D847.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D848.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D849.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D850.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D851.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D852.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D853.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D854.breach(facts, site, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D855.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(12)).0, 59))) { D889.breach(facts, site, 0)?; }
if !((matches!(type_12_.storage.0, 5385 | 5411))) { D890.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f268(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D846.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D847.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D848.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D849.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D839.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D840.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D841.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D842.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(11)).0, 59))) { D891.breach(facts, site, 0)?; }
if !((matches!(type_11_.storage.0, 5385 | 5411))) { D892.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D893.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f269(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D856.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D857.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D858.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D859.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D860.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f270(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(1)).0, 59))) && ((matches!(type_1_.storage.0, 5338)) || (matches!(type_1_.storage.0, 5342)))))) { D861.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.storage.0, 5338))) { D894.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f271(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D908.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f272(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 59))) { D895.breach(facts, site, 0)?; }
if !((matches!(type_1_.storage.0, 5385))) { D896.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f273(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D905.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f274(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D862.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D863.breach(facts, site, 0)?; }
}
if !(!((site.operands.len() > 1)) || ((site.operands.len() > 2))) { D864.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f275(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D865.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D866.breach(facts, site, 0)?; }
}
if !(!((site.operands.len() > 0)) || ((site.operands.len() > 1))) { D864.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f276(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D6.breach(facts, site, 0)?; }
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((facts.has(Capability(5425)))))) { D7.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { D8.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D9.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { D10.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f277(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
{
if !((matches!(site.ty.op.0, 5288))) { D564.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 32))) { D565.breach(facts, site, 0)?; }
if !((((matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 12)) || (matches!(type_2_.storage.0, 5349))))) { D566.breach(facts, site, 0)?; }
if !(((((matches!(facts.pointee(type_2_).op.0, 28))) || ((matches!(facts.pointee(type_2_).op.0, 29)))))) { D567.breach(facts, site, 0)?; }
if !((facts.element(facts.pointee(type_2_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D568.breach(facts, site, 0)?; }
}
{
if !(((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D569.breach(facts, site, 0)?; }
}
{
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D588.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { D589.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D590.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(4)).is_constant())))) { D591.breach(facts, site, 0)?; }
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D592.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(5)).is_constant())))) { D593.breach(facts, site, 0)?; }
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D594.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(6)).is_constant())))) { D595.breach(facts, site, 0)?; }
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D596.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(7)).is_constant())))) { D597.breach(facts, site, 0)?; }
if !((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D598.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(8)).is_constant())))) { D599.breach(facts, site, 0)?; }
if !((type_8_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D600.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(2)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(2)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D612.breach(facts, site, 0)?; }
}
super::cooperative_memory::vector_multiply(facts, site)?;
Ok(())
}

#[inline(never)]
fn f278(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
{
if !((matches!(type_2_.op.0, 5288))) { D570.breach(facts, site, 0)?; }
}
{
if !((matches!(type_3_.op.0, 5288))) { D571.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D572.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D573.breach(facts, site, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { D574.breach(facts, site, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D575.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D576.breach(facts, site, 0)?; }
}
{
if !((facts.element(type_3_).id == facts.element(type_2_).id)) { D584.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D585.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D586.breach(facts, site, 0)?; }
}
if site.operands.len() > 6 {
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D587.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f279(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_2_.op.0, 5288))) { D577.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D572.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D573.breach(facts, site, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { D574.breach(facts, site, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D575.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D576.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f280(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
{
if !((matches!(site.ty.op.0, 5288))) { D564.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 32))) { D565.breach(facts, site, 0)?; }
if !((((matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 12)) || (matches!(type_2_.storage.0, 5349))))) { D566.breach(facts, site, 0)?; }
if !(((((matches!(facts.pointee(type_2_).op.0, 28))) || ((matches!(facts.pointee(type_2_).op.0, 29)))))) { D567.breach(facts, site, 0)?; }
if !((facts.element(facts.pointee(type_2_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D568.breach(facts, site, 0)?; }
}
{
if !((matches!(type_5_.op.0, 32))) { D578.breach(facts, site, 0)?; }
if !((((matches!(type_5_.storage.0, 4)) || (matches!(type_5_.storage.0, 12)) || (matches!(type_5_.storage.0, 5349))))) { D579.breach(facts, site, 0)?; }
if !(((((matches!(facts.pointee(type_5_).op.0, 28))) || ((matches!(facts.pointee(type_5_).op.0, 29)))))) { D580.breach(facts, site, 0)?; }
if !((facts.element(facts.pointee(type_5_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D581.breach(facts, site, 0)?; }
}
{
if !(((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D569.breach(facts, site, 0)?; }
}
{
if !(((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D582.breach(facts, site, 0)?; }
}
{
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D588.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { D589.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D590.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(4)).is_constant())))) { D591.breach(facts, site, 0)?; }
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D592.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(7)).is_constant())))) { D601.breach(facts, site, 0)?; }
if !((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D602.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(8)).is_constant())))) { D603.breach(facts, site, 0)?; }
if !((type_8_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D604.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(9)).is_constant())))) { D605.breach(facts, site, 0)?; }
if !((type_9_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D606.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(10)).is_constant())))) { D607.breach(facts, site, 0)?; }
if !((type_10_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D608.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(11)).is_constant())))) { D609.breach(facts, site, 0)?; }
if !((type_11_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D610.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(2)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(2)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D612.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(5)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(5)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D613.breach(facts, site, 0)?; }
}
super::cooperative_memory::vector_multiply(facts, site)?;
Ok(())
}

#[inline(never)]
fn f281(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { D561.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { D562.breach(facts, site, 0)?; }
}
{
if !(((facts.element(type_0_).id == facts.element(site.ty).id)) || (((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((type_0_.width == site.ty.width)))) { D563.breach(facts, site, 0)?; }
}
super::cooperative::change_use(facts, site)?;
Ok(())
}

#[inline(never)]
fn f282(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D780.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D781.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D782.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !((matches!(facts.op(site.operand(3)).0, 59))) { D783.breach(facts, site, 0)?; }
if !((matches!(type_3_.storage.0, 5402))) { D784.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f283(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D785.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D786.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f284(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 5288))) { D564.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D572.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D573.breach(facts, site, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { D574.breach(facts, site, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D575.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D576.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f285(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_2_.op.0, 5288))) { D583.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D572.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D573.breach(facts, site, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { D574.breach(facts, site, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D575.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D576.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f286(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D867.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.pointee(type_1_).op.0, 4472))) { D897.breach(facts, site, 0)?; }
if !((facts.has(Capability(4472)))) { D898.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D899.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(3)).0, 59))) { D900.breach(facts, site, 0)?; }
if !((matches!(type_3_.storage.0, 5411))) { D901.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f287(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D868.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D869.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D870.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D871.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D872.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D873.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f288(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D868.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D869.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D870.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D871.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D872.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D873.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D874.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f289(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { D828.breach(facts, site, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 3)) { D829.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D830.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f290(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D907.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f291(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D902.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f292(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D875.breach(facts, site, 0)?; }
}
if site.operands.len() > 3 {
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D876.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(1)).0, 59))) && ((matches!(type_1_.storage.0, 5338)) || (matches!(type_1_.storage.0, 5342)))))) { D861.breach(facts, site, 0)?; }
}
if !(!((site.operands.len() > 2)) || ((site.operands.len() > 3))) { D864.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f293(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
let type_12_ = facts.ty(site.operand(12));
let type_13_ = facts.ty(site.operand(13));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D834.breach(facts, site, 0)?; }
}
if site.operands.len() > 12 {
if !((type_12_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D877.breach(facts, site, 0)?; }
}
if site.operands.len() > 13 {
if !((type_13_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D878.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D879.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D836.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D880.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D881.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D882.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D883.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D884.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D885.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(11)).0, 59))) && ((matches!(type_11_.storage.0, 5338)) || (matches!(type_11_.storage.0, 5342)))))) { D845.breach(facts, site, 0)?; }
}
if !(!((site.operands.len() > 12)) || ((site.operands.len() > 13))) { D864.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f294(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
let type_12_ = facts.ty(site.operand(12));
let type_13_ = facts.ty(site.operand(13));
let type_14_ = facts.ty(site.operand(14));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D834.breach(facts, site, 0)?; }
}
if site.operands.len() > 13 {
if !((type_13_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D886.breach(facts, site, 0)?; }
}
if site.operands.len() > 14 {
if !((type_14_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D887.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D879.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D836.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D880.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D881.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D882.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D883.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D884.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D885.breach(facts, site, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D888.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(12)).0, 59))) && ((matches!(type_12_.storage.0, 5338)) || (matches!(type_12_.storage.0, 5342)))))) { D844.breach(facts, site, 0)?; }
}
if !(!((site.operands.len() > 13)) || ((site.operands.len() > 14))) { D864.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f295(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D862.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D863.breach(facts, site, 0)?; }
}
if !(!((site.operands.len() > 1)) || ((site.operands.len() > 2))) { D864.breach(facts, site, 0)?; }
Ok(())
}

#[inline(never)]
fn f296(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D834.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D879.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D836.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D880.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D881.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D882.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D883.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D884.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D885.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(11)).0, 59))) && ((matches!(type_11_.storage.0, 5338)) || (matches!(type_11_.storage.0, 5342)))))) { D845.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f297(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
let type_9_ = facts.ty(site.operand(9));
let type_10_ = facts.ty(site.operand(10));
let type_11_ = facts.ty(site.operand(11));
let type_12_ = facts.ty(site.operand(12));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { D833.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D834.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D879.breach(facts, site, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D836.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D880.breach(facts, site, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D881.breach(facts, site, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D882.breach(facts, site, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D883.breach(facts, site, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D884.breach(facts, site, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D885.breach(facts, site, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D888.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(12)).0, 59))) && ((matches!(type_12_.storage.0, 5338)) || (matches!(type_12_.storage.0, 5342)))))) { D844.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f298(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f299(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(1)).0, 59))) && ((matches!(type_1_.storage.0, 5338)) || (matches!(type_1_.storage.0, 5342)))))) { D861.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f300(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D908.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f301(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 59))) { D903.breach(facts, site, 0)?; }
if !((matches!(type_1_.storage.0, 5411))) { D904.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f302(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D910.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f303(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !(((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((site.ty.dim == 4)) && ((facts.ty(site.ty.element).dim == 3))))) { D909.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f304(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D798.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D799.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D800.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f305(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 28))) { D828.breach(facts, site, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 3)) { D829.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D830.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f306(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D906.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f307(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { D832.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D905.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f308(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { D28.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D29.breach(facts, site, 0)?; }
}
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5118))))) { D30.breach(facts, site, 0)?; }
if !(!((type_0_.holds(Content::FLOAT8))) || ((facts.has(Capability(4213))))) { D31.breach(facts, site, 0)?; }
{
if !((((facts.op(site.operand(1)).is_constant())))) { D32.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D33.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(2)).is_constant())))) { D34.breach(facts, site, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D35.breach(facts, site, 0)?; }
}
{
if !((((facts.op(site.operand(3)).is_constant())))) { D36.breach(facts, site, 0)?; }
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D37.breach(facts, site, 0)?; }
}
super::cooperative::matrix_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f309(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 5358))) { D517.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D518.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D519.breach(facts, site, 0)?; }
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D520.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D521.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D522.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(2)).is_constant())))) { D523.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f310(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(type_1_.op.0, 5358))) { D524.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D518.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D519.breach(facts, site, 0)?; }
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D520.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D525.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D526.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(3)).is_constant())))) { D527.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f311(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { D544.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { D545.breach(facts, site, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((type_1_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { D546.breach(facts, site, 0)?; }
}
{
if !(((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((type_2_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { D547.breach(facts, site, 0)?; }
}
super::cooperative::multiply_add(facts, site)?;
Ok(())
}

#[inline(never)]
fn f312(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 5358))) { D511.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D513.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f313(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D514.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { D515.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D516.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f314(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { D552.breach(facts, site, 0)?; }
if !((facts.element(site.ty).id == facts.element(site.ty).id)) { D553.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { D554.breach(facts, site, 0)?; }
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { D555.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 54))) { D556.breach(facts, site, 0)?; }
}
super::cooperative::reduce(facts, site)?;
Ok(())
}

#[inline(never)]
fn f315(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.id == type_1_.id)) { D539.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { D540.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D541.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 4456))) { D542.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 5370))) { D543.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::tensor(facts, site)?;
Ok(())
}

#[inline(never)]
fn f316(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(type_0_.op.0, 32))) { D540.breach(facts, site, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { D541.breach(facts, site, 0)?; }
}
{
if !((matches!(type_1_.op.0, 4456))) { D542.breach(facts, site, 0)?; }
}
{
if !((matches!(type_2_.op.0, 5370))) { D543.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::cooperative_memory::tensor(facts, site)?;
Ok(())
}

#[inline(never)]
fn f317(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_0_.op.0, 4456))) { D557.breach(facts, site, 0)?; }
if !((type_0_.id == site.ty.id)) { D558.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 54))) { D559.breach(facts, site, 0)?; }
if !((type_1_.id == facts.element(site.ty).id)) { D560.breach(facts, site, 0)?; }
}
super::cooperative::per_element(facts, site)?;
Ok(())
}

#[inline(never)]
fn f318(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) { D44.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D45.breach(facts, site, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value >= 1))) { D46.breach(facts, site, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value <= 5))) { D47.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D48.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D49.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 0))) { D50.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value <= 4))) { D51.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f319(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) { D44.breach(facts, site, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D45.breach(facts, site, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value >= 1))) { D46.breach(facts, site, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value <= 5))) { D47.breach(facts, site, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { D52.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D53.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D54.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D55.breach(facts, site, each)?; }
}
super::tensors::view_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f320(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 5370))) { D614.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f321(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5370))) { D614.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D616.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D617.breach(facts, site, each)?; }
}
super::tensors::per_dimension(facts, site)?;
Ok(())
}

#[inline(never)]
fn f322(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 5370))) { D614.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D616.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D618.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f323(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 5371))) { D615.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f324(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5371))) { D615.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D616.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D617.breach(facts, site, each)?; }
}
super::tensors::per_dimension(facts, site)?;
Ok(())
}

#[inline(never)]
fn f325(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D136.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f326(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(site.ty.op.0, 5371))) { D615.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D616.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D618.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D619.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D620.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D621.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f327(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { D561.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { D562.breach(facts, site, 0)?; }
}
super::cooperative::change_use(facts, site)?;
Ok(())
}

#[inline(never)]
fn f328(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.ty.op.0, 32))) { D453.breach(facts, site, 0)?; }
if !((matches!(site.ty.storage.0, 12)) || (matches!(site.ty.storage.0, 5349)) || (matches!(site.ty.storage.0, 2))) { D454.breach(facts, site, 0)?; }
if !!((matches!(facts.pointee(site.ty).op.0, 28)) || (matches!(facts.pointee(site.ty).op.0, 24)) || (matches!(facts.pointee(site.ty).op.0, 30))) { D455.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { D456.breach(facts, site, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D457.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D458.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D459.breach(facts, site, 0)?; }
}
super::chains::raw(facts, site)?;
Ok(())
}

#[inline(never)]
fn f329(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D819.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f330(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D817.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f331(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 28))) { D822.breach(facts, site, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { D823.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) { D824.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f332(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 28))) { D825.breach(facts, site, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { D826.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D827.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f333(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { D822.breach(facts, site, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { D823.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) { D824.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f334(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { D825.breach(facts, site, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { D826.breach(facts, site, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D827.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { D831.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f335(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D816.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f336(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.ty.op.0, 4417))))) || ((matches!(facts.pointee(site.ty).op.0, 33)))) { D106.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 54))) { D107.breach(facts, site, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
super::constants::function_pointer(facts, site)?;
Ok(())
}

#[inline(never)]
fn f337(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { D113.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f338(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_3_ = facts.ty(site.operand(3));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0))))) && ((facts.has(Capability(5404)))))) { D485.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5616))))) { D495.breach(facts, site, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5612))))) { D496.breach(facts, site, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5613))))) { D497.breach(facts, site, 0)?; }
}
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D503.breach(facts, site, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D504.breach(facts, site, 0)?; }
}
{
if !((type_3_.id == site.ty.id)) { D505.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f339(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D132.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f340(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D133.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D134.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D135.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f341(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D817.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f342(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D818.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f343(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D820.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f344(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { D819.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f345(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { D804.breach(facts, site, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { D805.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D814.breach(facts, site, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { D815.breach(facts, site, 0)?; }
}
{
if !(((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((site.ty.dim == 4)) && ((facts.ty(site.ty.element).dim == 3))))) { D821.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f346(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_3_ = facts.ty(site.operand(3));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0))))) && ((facts.has(Capability(5404)))))) { D485.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { D487.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { D488.breach(facts, site, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { D489.breach(facts, site, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { D490.breach(facts, site, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { D491.breach(facts, site, 0)?; }
}
if ((facts.has(Capability(1)))) {
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6095))))) { D492.breach(facts, site, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6033))))) { D493.breach(facts, site, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6034))))) { D494.breach(facts, site, 0)?; }
}
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { D503.breach(facts, site, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D504.breach(facts, site, 0)?; }
}
{
if !((type_3_.id == site.ty.id)) { D505.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f347(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D413.breach(facts, site, 0)?; }
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { D414.breach(facts, site, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D422.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D423.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D427.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::access::load(facts, site)?;
Ok(())
}

#[inline(never)]
fn f348(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D424.breach(facts, site, 0)?; }
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == type_1_.id))) { D425.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D426.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D428.breach(facts, site, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { D611.breach(facts, site, 0)?; }
}
super::access::write(facts, site)?;
Ok(())
}

#[inline(never)]
fn f349(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D266.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { D269.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(type_0_.component).id)) { D270.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { D271.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(type_0_.component).id)) { D272.breach(facts, site, 0)?; }
}
if !(((type_0_.dim == 2)) || ((type_1_.dim == 2))) { D273.breach(facts, site, 0)?; }
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6914))))) { D274.breach(facts, site, 0)?; }
if !(!!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6912))))) { D275.breach(facts, site, 0)?; }
{
if !((type_2_.id == site.ty.id)) { D280.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f350(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0)))) { D267.breach(facts, site, 0)?; }
}
{
if !((facts.ty(type_0_.component).id == site.ty.id)) { D268.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { D269.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(type_0_.component).id)) { D270.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { D271.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(type_0_.component).id)) { D272.breach(facts, site, 0)?; }
}
if !(((type_0_.dim == 2)) || ((type_1_.dim == 2))) { D273.breach(facts, site, 0)?; }
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6914))))) { D274.breach(facts, site, 0)?; }
if !(!!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6913))))) { D276.breach(facts, site, 0)?; }
{
if !((type_2_.id == site.ty.id)) { D280.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f351(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D266.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_8.0 | Traits::ANY_VECTOR.0)))) { D277.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_8.0 | Traits::ANY_VECTOR.0)))) { D278.breach(facts, site, 0)?; }
}
if !(((type_0_.dim == 4)) || ((type_1_.dim == 4))) { D279.breach(facts, site, 0)?; }
{
if !((type_2_.id == site.ty.id)) { D280.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f352(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { D1192.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1193.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f353(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D911.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D912.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f354(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D918.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D919.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D920.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f355(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D915.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D916.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f356(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D915.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D916.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D917.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f357(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D927.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.op.0, 24))) { D928.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.element).dim == type_0_.dim)) { D929.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { D930.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f358(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 24))) { D931.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.element).dim == site.ty.dim)) { D932.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D933.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f359(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D934.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D935.breach(facts, site, 0)?; }
}
{
if !((facts.pointee(type_1_).id == site.ty.id)) { D936.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f360(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 30))) { D943.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D944.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D945.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { D946.breach(facts, site, 0)?; }
}
{
if !((facts.ty(site.ty.member(1)).id == facts.ty(site.ty.member(0)).id)) { D947.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f361(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D911.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D912.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D913.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f362(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D918.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D919.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D920.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D921.breach(facts, site, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { D922.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f363(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D911.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D912.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D913.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D914.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f364(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D918.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D919.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D920.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D921.breach(facts, site, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { D922.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D923.breach(facts, site, 0)?; }
if !(((((type_2_.dim == site.ty.dim)) && ((type_2_.width == site.ty.width))))) { D924.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f365(facts: &Facts, site: &Site) -> Check {
D926.breach(facts, site, 0)?;
Ok(())
}

#[inline(never)]
fn f366(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D934.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D935.breach(facts, site, 0)?; }
}
{
if !((facts.pointee(type_1_).dim == site.ty.dim)) { D937.breach(facts, site, 0)?; }
if !(((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || (((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_int16))))) { D938.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f367(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 30))) { D943.breach(facts, site, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { D944.breach(facts, site, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D945.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { D946.breach(facts, site, 0)?; }
}
{
if !((facts.ty(site.ty.member(1)).dim == facts.ty(site.ty.member(0)).dim)) { D948.breach(facts, site, 0)?; }
if !(((facts.ty(site.ty.member(1)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || (((facts.ty(site.ty.member(1)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_int16))))) { D949.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f368(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D934.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D935.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D939.breach(facts, site, 0)?; }
if !((type_1_.dim == site.ty.dim)) { D940.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f369(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D950.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D951.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f370(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D950.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D952.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f371(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) { D953.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D954.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f372(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D956.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D957.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f373(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { D955.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D957.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f374(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { D958.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) { D959.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f375(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D960.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D961.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { D962.breach(facts, site, 0)?; }
if !((type_0_.dim == type_0_.dim)) { D963.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f376(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D960.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D961.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { D962.breach(facts, site, 0)?; }
if !((type_0_.dim == type_0_.dim)) { D963.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D964.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == site.ty.id)) { D965.breach(facts, site, 0)?; }
if !((type_1_.dim == type_0_.dim)) { D966.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f377(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) { D967.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D968.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D969.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f378(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D934.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D935.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D941.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D942.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f379(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D918.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D919.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D920.breach(facts, site, 0)?; }
}
{
if !((site.ty.width == 32)) { D925.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f380(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D970.breach(facts, site, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { D971.breach(facts, site, 0)?; }
if !((facts.has(Capability(52)))) { D972.breach(facts, site, 0)?; }
}
super::extended::interpolate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f381(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D970.breach(facts, site, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { D971.breach(facts, site, 0)?; }
if !((facts.has(Capability(52)))) { D972.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D973.breach(facts, site, 0)?; }
}
super::extended::interpolate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f382(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D970.breach(facts, site, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { D971.breach(facts, site, 0)?; }
if !((facts.has(Capability(52)))) { D972.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_2.0)))) { D974.breach(facts, site, 0)?; }
if !(((((type_1_.width == 32)) || (((type_1_.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { D975.breach(facts, site, 0)?; }
}
super::extended::interpolate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f383(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { D1187.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { D1188.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 4183))) { D1189.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f384(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { D1187.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { D1188.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { D1190.breach(facts, site, 0)?; }
}
super::extended::graph_operation(facts, site)?;
Ok(())
}

#[inline(never)]
fn f385(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { D1187.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { D1188.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1191.breach(facts, site, 0)?; }
}
super::extended::graph_tensor(facts, site)?;
Ok(())
}

#[inline(never)]
fn f386(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D976.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D977.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D978.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f387(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D976.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D977.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D978.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D979.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f388(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D976.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D977.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D978.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D979.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D980.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f389(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D981.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D982.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D983.breach(facts, site, 0)?; }
}
{
if !((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) { D984.breach(facts, site, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || ((facts.pointee(type_1_).id == site.ty.id))) { D985.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f390(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D981.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D982.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D983.breach(facts, site, 0)?; }
}
{
if !((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) { D987.breach(facts, site, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || (((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.pointee(type_1_).dim == site.ty.dim)))) { D988.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f391(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D995.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D996.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D997.breach(facts, site, 0)?; }
if !((type_0_.dim == site.ty.dim)) { D998.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f392(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D981.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D982.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D983.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D993.breach(facts, site, 0)?; }
if !((type_1_.dim == site.ty.dim)) { D994.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f393(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D981.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D982.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D983.breach(facts, site, 0)?; }
}
{
if !((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) { D989.breach(facts, site, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || (((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.pointee(type_1_).dim == site.ty.dim)))) { D990.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f394(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D999.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1000.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1001.breach(facts, site, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { D1002.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f395(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D981.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D982.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D983.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D986.breach(facts, site, 0)?; }
}
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { D991.breach(facts, site, 0)?; }
if !(((((matches!(type_2_.op.0, 4417))))) || (((facts.pointee(type_2_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.pointee(type_2_).dim == site.ty.dim)))) { D992.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f396(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { D1014.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1015.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D1016.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f397(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D1017.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1018.breach(facts, site, 0)?; }
if !((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4)) { D1019.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { D1020.breach(facts, site, 0)?; }
if !((type_0_.id == type_0_.id)) { D1021.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1022.breach(facts, site, 0)?; }
if !((type_1_.dim == 1) || (type_1_.dim == 2) || (type_1_.dim == 3) || (type_1_.dim == 4)) { D1023.breach(facts, site, 0)?; }
if !((facts.ty(type_1_.component).id == site.ty.id)) { D1024.breach(facts, site, 0)?; }
if !((type_1_.id == type_0_.id)) { D1025.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f398(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D1017.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1018.breach(facts, site, 0)?; }
if !((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4)) { D1019.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { D1020.breach(facts, site, 0)?; }
if !((type_0_.id == type_0_.id)) { D1021.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f399(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1026.breach(facts, site, 0)?; }
if !((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4)) { D1027.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1028.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f400(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1003.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1004.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1005.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f401(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1003.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1004.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1005.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D1006.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f402(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1003.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1004.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1005.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D1006.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D1007.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f403(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D1009.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1010.breach(facts, site, 0)?; }
}
{
if !((type_0_.dim == site.ty.dim)) { D1011.breach(facts, site, 0)?; }
}
{
if !((((type_0_.width == 8)) && ((site.ty.width == 16))) || (((type_0_.width == 16)) && ((site.ty.width == 32))) || (((type_0_.width == 32)) && ((site.ty.width == 64)))) { D1012.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == type_0_.id)) { D1013.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f404(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1003.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1004.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1005.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D1006.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D1007.breach(facts, site, 0)?; }
}
{
if !((site.ty.width == 32)) { D1008.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f405(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1003.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1004.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1005.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D1006.breach(facts, site, 0)?; }
}
{
if !((site.ty.width == 32)) { D1008.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f406(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D1036.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1037.breach(facts, site, 0)?; }
if !((site.ty.dim == site.operand(2).0)) { D1038.breach(facts, site, 0)?; }
}
{
if !(((((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) || ((matches!(type_1_.storage.0, 0)))))) { D1039.breach(facts, site, 0)?; }
if !((facts.pointee(type_1_).id == facts.ty(site.ty.component).id)) { D1040.breach(facts, site, 0)?; }
}
{
if !((((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { D1056.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f407(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D1041.breach(facts, site, 0)?; }
if !((((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)))) { D1042.breach(facts, site, 0)?; }
}
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { D1043.breach(facts, site, 0)?; }
if !((facts.pointee(type_2_).id == facts.ty(type_0_.component).id)) { D1044.breach(facts, site, 0)?; }
}
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { D1057.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { D1059.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f408(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D1045.breach(facts, site, 0)?; }
}
{
if !(((((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) || ((matches!(type_1_.storage.0, 0)))))) { D1049.breach(facts, site, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || ((facts.pointee(type_1_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { D1050.breach(facts, site, 0)?; }
}
{
if !((((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { D1056.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f409(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D1046.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1047.breach(facts, site, 0)?; }
if !((site.ty.dim == site.operand(2).0)) { D1048.breach(facts, site, 0)?; }
}
{
if !(((((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) || ((matches!(type_1_.storage.0, 0)))))) { D1049.breach(facts, site, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || ((facts.pointee(type_1_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { D1050.breach(facts, site, 0)?; }
}
{
if !((((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { D1056.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f410(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { D1051.breach(facts, site, 0)?; }
if !(((((matches!(type_2_.op.0, 4417))))) || ((facts.pointee(type_2_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { D1052.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { D1053.breach(facts, site, 0)?; }
}
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { D1057.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { D1059.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f411(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { D1051.breach(facts, site, 0)?; }
if !(((((matches!(type_2_.op.0, 4417))))) || ((facts.pointee(type_2_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { D1052.breach(facts, site, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::ANY_VECTOR.0))))) { D1054.breach(facts, site, 0)?; }
if !((((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)))) { D1055.breach(facts, site, 0)?; }
}
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { D1057.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { D1059.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f412(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D1060.breach(facts, site, 0)?; }
if !((site.ty.dim == 2) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)) { D1061.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D1062.breach(facts, site, 0)?; }
if !((type_0_.dim == 2) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)) { D1063.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { D1064.breach(facts, site, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D1065.breach(facts, site, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { D1066.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f413(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { D1060.breach(facts, site, 0)?; }
if !((site.ty.dim == 2) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)) { D1061.breach(facts, site, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D1062.breach(facts, site, 0)?; }
if !((type_0_.dim == 2) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)) { D1063.breach(facts, site, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { D1064.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == type_0_.id)) { D1067.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { D1068.breach(facts, site, 0)?; }
if !(((((type_2_.dim == site.ty.dim)) && ((type_2_.width == site.ty.width))))) { D1069.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f414(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D1070.breach(facts, site, 0)?; }
}
{
if !(((matches!(type_0_.storage.0, 0))) || ((((((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7))))) || ((matches!(type_0_.storage.0, 0)))))) && ((facts.has_extension(Extension::SPV_EXT_relaxed_printf_string_address_space))))) { D1071.breach(facts, site, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::SCALAR.0)))) || (((matches!(facts.pointee(type_0_).op.0, 28))) && ((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::SCALAR.0)))))) { D1072.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f415(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { D1058.breach(facts, site, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { D1059.breach(facts, site, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 5))) { D1073.breach(facts, site, 0)?; }
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1074.breach(facts, site, 0)?; }
if !((((facts.pointee(type_0_).dim == 1) || (facts.pointee(type_0_).dim == 2) || (facts.pointee(type_0_).dim == 3) || (facts.pointee(type_0_).dim == 4) || (facts.pointee(type_0_).dim == 8) || (facts.pointee(type_0_).dim == 16)))) { D1075.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f416(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D1029.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1030.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1031.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D1032.breach(facts, site, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { D1033.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f417(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { D1029.breach(facts, site, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { D1030.breach(facts, site, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { D1031.breach(facts, site, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { D1032.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { D1034.breach(facts, site, 0)?; }
if !(((((type_2_.dim == site.ty.dim)) && ((type_2_.width == site.ty.width))))) { D1035.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f418(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f419(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { D1129.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f420(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { D1130.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f421(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { D1130.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f422(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { D1131.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f423(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(2)))) { D1132.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f424(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(1)).0, 19))) || (((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { D1147.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !((((((matches!(site.called(facts, site.operand(each)), Some(0)))) || (((matches!(site.called(facts, site.operand(each)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16))))))) && !((matches!(site.called(facts, site.operand(each)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16)))))))) { D1148.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f425(facts: &Facts, site: &Site) -> Check {
let type_6_ = facts.ty(site.operand(6));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { D1149.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { D1150.breach(facts, site, 0)?; }
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D1151.breach(facts, site, 0)?; }
if !((facts.value(site.operand(6)).is_none_or(|value| value >= 1))) { D1152.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f426(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { D1153.breach(facts, site, 0)?; }
}
for each in 9..site.operands.len() {
if !(((matches!(site.called(facts, site.operand(each)), Some(11)))) || ((matches!(site.called(facts, site.operand(each)), Some(20)))) || ((matches!(site.called(facts, site.operand(each)), Some(12))))) { D1154.breach(facts, site, each)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f427(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { D1155.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(5)), Some(10)))) { D1156.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { D1157.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(7)).0, 43))) { D1158.breach(facts, site, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(facts.op(site.operand(9)).0, 43))) { D1159.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f428(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(10)))) { D1160.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(10)))) { D1161.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 43))) { D1162.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(3)).0, 43))) { D1163.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f429(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(site.called(facts, site.operand(0)), Some(10)))) || ((matches!(site.called(facts, site.operand(0)), Some(20))))) { D1170.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !(((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16))))))) { D1171.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f430(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(3)), Some(35)))) { D1079.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { D1172.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(2)).0, 43))) || ((matches!(site.called(facts, site.operand(2)), Some(0))))) { D1173.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f431(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(site.called(facts, site.operand(9)), Some(11)))) { D1080.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { D1178.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 59))) || ((matches!(facts.op(site.operand(7)).0, 41))) || ((matches!(facts.op(site.operand(7)).0, 42))) || ((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(facts.op(site.operand(7)).0, 44))) || ((matches!(facts.op(site.operand(7)).0, 45))) || ((matches!(facts.op(site.operand(7)).0, 46))) || ((matches!(facts.op(site.operand(7)).0, 48))) || ((matches!(facts.op(site.operand(7)).0, 49))) || ((matches!(facts.op(site.operand(7)).0, 50))) || ((matches!(facts.op(site.operand(7)).0, 51))) || ((matches!(facts.op(site.operand(7)).0, 52))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { D1179.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f432(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { D1174.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f433(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
if site.operands.len() > 10 {
if !((matches!(site.called(facts, site.operand(10)), Some(19)))) { D1081.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { D1174.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(9)).0, 54))) || ((matches!(site.called(facts, site.operand(9)), Some(0))))) { D1175.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f434(facts: &Facts, site: &Site) -> Check {
if site.operands.len() > 4 {
if !((matches!(facts.op(site.operand(4)).0, 7))) { D1082.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(35)))) { D1083.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(3)), Some(1)))) || ((matches!(site.called(facts, site.operand(3)), Some(20)))) || ((matches!(site.called(facts, site.operand(3)), Some(21)))) || ((matches!(site.called(facts, site.operand(3)), Some(10))))))) { D1126.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f435(facts: &Facts, site: &Site) -> Check {
if site.operands.len() > 1 {
if !((matches!(site.called(facts, site.operand(1)), Some(25)))) { D1084.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(1)))) || ((matches!(site.called(facts, site.operand(0)), Some(20)))) || ((matches!(site.called(facts, site.operand(0)), Some(21)))) || ((matches!(site.called(facts, site.operand(0)), Some(10))))))) { D1127.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f436(facts: &Facts, site: &Site) -> Check {
if site.operands.len() > 2 {
if !((matches!(site.called(facts, site.operand(2)), Some(25)))) { D1085.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(1)))) || ((matches!(site.called(facts, site.operand(1)), Some(20)))) || ((matches!(site.called(facts, site.operand(1)), Some(21)))) || ((matches!(site.called(facts, site.operand(1)), Some(10))))))) { D1128.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f437(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { D1180.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f438(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(26)))) { D1086.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(31)))) { D1087.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(1)).0, 59))) || ((matches!(facts.op(site.operand(1)).0, 55)))) { D1181.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f439(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(26)))) { D1086.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(31)))) { D1087.breach(facts, site, 0)?; }
}
for each in 3..site.operands.len() {
if !((((matches!(facts.op(site.operand(each)).0, 43))) && ((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || ((matches!(site.called(facts, site.operand(each)), Some(26)))) || ((matches!(site.called(facts, site.operand(each)), Some(18))))) { D1184.breach(facts, site, each)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f440(facts: &Facts, site: &Site) -> Check {
for each in 0..site.operands.len() {
if !((matches!(site.called(facts, site.operand(each)), Some(30)))) { D1186.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f441(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1088.breach(facts, site, 0)?; }
}
if site.operands.len() > 1 {
if !((matches!(facts.op(site.operand(1)).0, 7))) { D1089.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f442(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let type_1_ = facts.ty(site.operand(1));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1090.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1091.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1092.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f443(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1093.breach(facts, site, 0)?; }
}
if site.operands.len() > 4 {
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1094.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1118.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { D1129.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f444(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1095.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1119.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { D1130.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f445(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1096.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { D1130.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f446(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { D1130.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f447(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { D1131.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1134.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { D1135.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value <= 4))) { D1136.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f448(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(2)))) { D1132.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f449(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1120.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(1)).0, 19))) || (((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { D1147.breach(facts, site, 0)?; }
}
for each in 2..site.operands.len() {
if !((((((matches!(site.called(facts, site.operand(each)), Some(0)))) || (((matches!(site.called(facts, site.operand(each)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16))))))) && !((matches!(site.called(facts, site.operand(each)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16)))))))) { D1148.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f450(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { D1121.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { D1149.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { D1150.breach(facts, site, 0)?; }
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D1151.breach(facts, site, 0)?; }
if !((facts.value(site.operand(6)).is_none_or(|value| value >= 1))) { D1152.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f451(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_8_ = facts.ty(site.operand(8));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
{
if !(((((type_8_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(8)).0, 43)))))) { D1122.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { D1153.breach(facts, site, 0)?; }
}
for each in 9..site.operands.len() {
if !(((matches!(site.called(facts, site.operand(each)), Some(11)))) || ((matches!(site.called(facts, site.operand(each)), Some(20)))) || ((matches!(site.called(facts, site.operand(each)), Some(12))))) { D1154.breach(facts, site, each)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f452(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_7_ = facts.ty(site.operand(7));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { D1121.breach(facts, site, 0)?; }
}
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { D1155.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(5)).0, 43))) { D1164.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { D1165.breach(facts, site, 0)?; }
}
if site.operands.len() > 8 {
if !((matches!(facts.op(site.operand(8)).0, 43))) { D1166.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f453(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1118.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(10)))) { D1167.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { D1168.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 43))) { D1169.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f454(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_5_ = facts.ty(site.operand(5));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(3)), Some(35)))) { D1079.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1099.breach(facts, site, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { D1100.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { D1172.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(2)).0, 43))) || ((matches!(site.called(facts, site.operand(2)), Some(0))))) { D1173.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f455(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(site.called(facts, site.operand(9)), Some(11)))) { D1080.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { D1178.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 59))) || ((matches!(facts.op(site.operand(7)).0, 41))) || ((matches!(facts.op(site.operand(7)).0, 42))) || ((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(facts.op(site.operand(7)).0, 44))) || ((matches!(facts.op(site.operand(7)).0, 45))) || ((matches!(facts.op(site.operand(7)).0, 46))) || ((matches!(facts.op(site.operand(7)).0, 48))) || ((matches!(facts.op(site.operand(7)).0, 49))) || ((matches!(facts.op(site.operand(7)).0, 50))) || ((matches!(facts.op(site.operand(7)).0, 51))) || ((matches!(facts.op(site.operand(7)).0, 52))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { D1179.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f456(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_7_ = facts.ty(site.operand(7));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { D1121.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { D1174.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f457(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_7_ = facts.ty(site.operand(7));
let type_8_ = facts.ty(site.operand(8));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { D1078.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
{
if !(((((type_8_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(8)).0, 43)))))) { D1101.breach(facts, site, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(site.called(facts, site.operand(9)), Some(19)))) { D1102.breach(facts, site, 0)?; }
}
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { D1121.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { D1174.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f458(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
if site.operands.len() > 4 {
if !((matches!(facts.op(site.operand(4)).0, 7))) { D1082.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(35)))) { D1083.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1103.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1104.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(3)), Some(1)))) || ((matches!(site.called(facts, site.operand(3)), Some(20)))) || ((matches!(site.called(facts, site.operand(3)), Some(21)))) || ((matches!(site.called(facts, site.operand(3)), Some(10))))))) { D1126.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f459(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1105.breach(facts, site, 0)?; }
}
if site.operands.len() > 2 {
if !((matches!(site.called(facts, site.operand(2)), Some(25)))) { D1085.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(1)))) || ((matches!(site.called(facts, site.operand(1)), Some(20)))) || ((matches!(site.called(facts, site.operand(1)), Some(21)))) || ((matches!(site.called(facts, site.operand(1)), Some(10))))))) { D1128.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f460(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
let type_6_ = facts.ty(site.operand(6));
let type_7_ = facts.ty(site.operand(7));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1077.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { D1076.breach(facts, site, 0)?; }
}
if site.operands.len() > 7 {
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { D1106.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1097.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1098.breach(facts, site, 0)?; }
}
{
if !(((((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(6)).0, 43)))))) { D1123.breach(facts, site, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { D1125.breach(facts, site, 0)?; }
}
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { D1180.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f461(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(26)))) { D1086.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(31)))) { D1087.breach(facts, site, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(1)).0, 59))) || ((matches!(facts.op(site.operand(1)).0, 55)))) { D1181.breach(facts, site, 0)?; }
}
for each in 3..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { D1182.breach(facts, site, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { D1183.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f462(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { D1107.breach(facts, site, 0)?; }
}
for each in 1..site.operands.len() {
if !(((((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(each)).0, 43)))))) { D1185.breach(facts, site, each)?; }
}
Ok(())
}

#[inline(never)]
fn f463(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(20)))) { D1176.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 54))) { D1177.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f464(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1108.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f465(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(site.called(facts, site.operand(0)), Some(35)))) { D1083.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1109.breach(facts, site, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { D1110.breach(facts, site, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { D1111.breach(facts, site, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { D1112.breach(facts, site, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f466(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1113.breach(facts, site, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1124.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f467(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { D1114.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f468(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { D1115.breach(facts, site, 0)?; }
}
{
if !((matches!(facts.op(site.operand(3)).0, 7))) { D1116.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(1)))) { D1117.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(20)))) { D1176.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f469(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { D1134.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { D1135.breach(facts, site, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value <= 4))) { D1136.breach(facts, site, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(6)))) { D1137.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f470(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { D1133.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 101))) { D1138.breach(facts, site, 0)?; }
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D1139.breach(facts, site, 0)?; }
if !((matches!(facts.op(site.operand(1)).0, 43)) || (matches!(facts.op(site.operand(1)).0, 50)) || (matches!(facts.op(site.operand(1)).0, 52))) { D1140.breach(facts, site, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f471(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_2_ = facts.ty(site.operand(2));
let type_3_ = facts.ty(site.operand(3));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { D1133.breach(facts, site, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 101))) { D1138.breach(facts, site, 0)?; }
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D1139.breach(facts, site, 0)?; }
if !((matches!(facts.op(site.operand(1)).0, 43)) || (matches!(facts.op(site.operand(1)).0, 50)) || (matches!(facts.op(site.operand(1)).0, 52))) { D1140.breach(facts, site, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D1141.breach(facts, site, 0)?; }
if !((matches!(facts.op(site.operand(2)).0, 43)) || (matches!(facts.op(site.operand(2)).0, 50)) || (matches!(facts.op(site.operand(2)).0, 52))) { D1142.breach(facts, site, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D1143.breach(facts, site, 0)?; }
if !((matches!(facts.op(site.operand(3)).0, 43)) || (matches!(facts.op(site.operand(3)).0, 50)) || (matches!(facts.op(site.operand(3)).0, 52))) { D1144.breach(facts, site, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { D1145.breach(facts, site, 0)?; }
if !((matches!(facts.op(site.operand(4)).0, 43)) || (matches!(facts.op(site.operand(4)).0, 50)) || (matches!(facts.op(site.operand(4)).0, 52))) { D1146.breach(facts, site, 0)?; }
}
Ok(())
}
static D0: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 5), text: "`structure` must come from OpTypeStruct", shown: &[Shown { name: "structure", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 6), text: "`member` must be below the member count of `structure`", shown: &[Shown { name: "member", at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) }, Shown { name: "structure", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D2: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 8), text: "`file` must come from OpString", shown: &[Shown { name: "file", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D3: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 13), text: "`component type` must be a type", shown: &[Shown { name: "component_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D4: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 13), text: "`component type` must be a Boolean, an integer or float or an OpTypePointer", shown: &[Shown { name: "component_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D5: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 14), text: "the module must have the capability MaskedGatherScatterINTEL if `component type` is an OpTypePointer", shown: &[], help: None, is_tolerated: false };
static D6: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 16), text: "`component type` must be a type", shown: &[Shown { name: "component_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D7: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 16), text: "`component type` must be an integer or float, or `component type` must be a Boolean and the module must have the capability LongVectorEXT", shown: &[Shown { name: "component_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D8: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 17), text: "`component count` must be a constant", shown: &[Shown { name: "component_count", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D9: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 17), text: "`component count` must be a 32-bit integer", shown: &[Shown { name: "component_count", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D10: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 17), text: "the value of `component count` must be at least 1", shown: &[Shown { name: "component_count", at: At::Operand(1), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D11: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 19), text: "`column type` must come from OpTypeVector", shown: &[Shown { name: "column_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D12: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 19), text: "`column type` must be a float vector", shown: &[Shown { name: "column_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D13: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 21), text: "`element type` must be a type", shown: &[Shown { name: "element_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D14: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 21), text: "`element type` must not be an OpTypeVoid", shown: &[Shown { name: "element_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D15: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 4680, row: ("spec/spirv/signatures/declarations.spec", 22), text: "`element type` must not be an OpTypeRuntimeArray if the client is Vulkan", shown: &[Shown { name: "element_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D16: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 23), text: "`length` must be a constant", shown: &[Shown { name: "length", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D17: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 23), text: "`length` must be an integer", shown: &[Shown { name: "length", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D18: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 26), text: "`member type` must be a type", shown: &[Shown { name: "member_type", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D19: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 26), text: "`member type` must not be an OpTypeVoid", shown: &[Shown { name: "member_type", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D20: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 25), text: "`return type` must be a type", shown: &[Shown { name: "return_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D21: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 26), text: "`parameter type` must be a type", shown: &[Shown { name: "parameter_type", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D22: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 26), text: "`parameter type` must not be an OpTypeVoid", shown: &[Shown { name: "parameter_type", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D23: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 28), text: "`pointee` must be a type", shown: &[Shown { name: "pointee", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D24: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 30), text: "`pointer type` must come from OpTypePointer", shown: &[Shown { name: "pointer_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D25: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 30), text: "the storage class of `pointer type` must be `storage class`", shown: &[Shown { name: "pointer_type", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "storage_class", at: At::Operand(1), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D26: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 30), text: "the pointee type of `pointer type` must be an OpTypeStruct", shown: &[Shown { name: "pointer_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D27: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 4711, row: ("spec/spirv/signatures/declarations.spec", 31), text: "`storage class` must be PhysicalStorageBuffer if the client is Vulkan", shown: &[Shown { name: "storage_class", at: At::Operand(1), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D28: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 33), text: "`component type` must be a type", shown: &[Shown { name: "component_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D29: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 33), text: "`component type` must be an integer or float", shown: &[Shown { name: "component_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D30: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 34), text: "the module must have the capability BFloat16CooperativeMatrixKHR if `component type` is a bfloat", shown: &[], help: None, is_tolerated: false };
static D31: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 35), text: "the module must have the capability Float8CooperativeMatrixEXT if `component type` contains an 8-bit float", shown: &[], help: None, is_tolerated: false };
static D32: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`scope` must be a constant", shown: &[Shown { name: "scope", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D33: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`scope` must be an integer", shown: &[Shown { name: "scope", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D34: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`rows` must be a constant", shown: &[Shown { name: "rows", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D35: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`rows` must be an integer", shown: &[Shown { name: "rows", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D36: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`columns` must be a constant", shown: &[Shown { name: "columns", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D37: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`columns` must be an integer", shown: &[Shown { name: "columns", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D38: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`use` must be a constant", shown: &[Shown { name: "use", at: At::Operand(4), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D39: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 36), text: "`use` must be an integer", shown: &[Shown { name: "use", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D40: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 38), text: "`sampled type` must be a type", shown: &[Shown { name: "sampled_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D41: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 4656, row: ("spec/spirv/signatures/declarations.spec", 39), text: "`sampled type` must be a 32-bit float, a 32-bit integer or a 64-bit integer if the client is Vulkan", shown: &[Shown { name: "sampled_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D42: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 40), text: "`sampled type` must be an OpTypeVoid, or `sampled type` must be an integer or float and the client must not be OpenCL", shown: &[Shown { name: "sampled_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D43: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 42), text: "`image type` must come from OpTypeImage", shown: &[Shown { name: "image_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D44: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 44), text: "`dim` must be a value", shown: &[Shown { name: "dim", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D45: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 44), text: "`dim` must be a 32-bit integer", shown: &[Shown { name: "dim", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D46: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 44), text: "the value of `dim` must be at least 1", shown: &[Shown { name: "dim", at: At::Operand(0), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D47: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 44), text: "the value of `dim` must be at most 5", shown: &[Shown { name: "dim", at: At::Operand(0), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D48: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 45), text: "`clamp mode` must be a value", shown: &[Shown { name: "clamp_mode", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D49: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 45), text: "`clamp mode` must be a 32-bit integer", shown: &[Shown { name: "clamp_mode", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D50: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 45), text: "the value of `clamp mode` must be at least 0", shown: &[Shown { name: "clamp_mode", at: At::Operand(1), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D51: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 45), text: "the value of `clamp mode` must be at most 4", shown: &[Shown { name: "clamp_mode", at: At::Operand(1), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D52: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 46), text: "`has dimensions` must be a value", shown: &[Shown { name: "has_dimensions", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D53: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 46), text: "`has dimensions` must be a Boolean", shown: &[Shown { name: "has_dimensions", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D54: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 47), text: "`p` must be a value", shown: &[Shown { name: "p", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D55: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 47), text: "`p` must be a 32-bit integer", shown: &[Shown { name: "p", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D56: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 49), text: "`element type` must be a type", shown: &[Shown { name: "element_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D57: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 49), text: "`element type` must be a Boolean or an integer or float", shown: &[Shown { name: "element_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D58: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 50), text: "`rank` must be a constant", shown: &[Shown { name: "rank", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D59: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 50), text: "`rank` must be an integer", shown: &[Shown { name: "rank", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D60: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 50), text: "the value of `rank` must be at least 1", shown: &[Shown { name: "rank", at: At::Operand(1), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D61: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 51), text: "`shape` must be a constant", shown: &[Shown { name: "shape", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D62: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 51), text: "`shape` must be an OpTypeArray", shown: &[Shown { name: "shape", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D63: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 51), text: "the element type of `shape` must be an integer", shown: &[Shown { name: "shape", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D64: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 53), text: "`in out types` must be a type", shown: &[Shown { name: "in_out_types", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D65: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE_OPERAND, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 53), text: "`in out types` must be an OpTypeTensorARM, or `in out types` must be an array and the element type of `in out types` must be an OpTypeTensorARM", shown: &[Shown { name: "in_out_types", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D66: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 57), text: "`width` must be other than 0", shown: &[Shown { name: "width", at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D67: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 58), text: "`signedness` must be at most 1 if `width` is 32", shown: &[Shown { name: "signedness", at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D68: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 59), text: "`signedness` must be 0 if `width` is 32 and the module has the capability Kernel", shown: &[Shown { name: "signedness", at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D69: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 60), text: "`signedness` must be at most 1 if `width` is other than 32", shown: &[Shown { name: "signedness", at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: true };
static D70: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 62), text: "`width` must be 16, 32 or 64 if `encoding` is not given", shown: &[Shown { name: "width", at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D71: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 64), text: "`width` must be 16 if `encoding` is given and BFloat16KHR", shown: &[Shown { name: "width", at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D72: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 65), text: "`width` must be 6 if `encoding` is given and Float6E2M3EXT or Float6E3M2EXT", shown: &[Shown { name: "width", at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D73: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 66), text: "`width` must be 4 if `encoding` is given and Float4E2M1EXT", shown: &[Shown { name: "width", at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D74: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 67), text: "`width` must be 8 if `encoding` is given and `encoding` is not BFloat16KHR, Float6E2M3EXT or Float6E3M2EXT or Float4E2M1EXT", shown: &[Shown { name: "width", at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D75: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 12295, row: ("spec/spirv/signatures/declarations.spec", 69), text: "a vector has 2 to 4 components, or 8 or 16 with the capability Vector16", shown: &[Shown { name: "count", at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D76: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 72), text: "`column count` must be 2, 3 or 4", shown: &[Shown { name: "column_count", at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D77: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 74), text: "an array of blocks is an array of separate buffers, so it cannot have a stride", shown: &[], help: None, is_tolerated: false };
static D78: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 77), text: "the value of `length` must be at least 1", shown: &[Shown { name: "length", at: At::Operand(1), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D79: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 4643, row: ("spec/spirv/signatures/declarations.spec", 81), text: "Vulkan does not have this storage class", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D80: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 11417, row: ("spec/spirv/signatures/declarations.spec", 83), text: "`storage class` must be Uniform, PushConstant, StorageBuffer or PhysicalStorageBuffer, Workgroup, UniformConstant or Image if the client is Vulkan", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D81: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 85), text: "`storage class` must be Uniform or StorageBuffer", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D82: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 87), text: "`depth` must be at most 2", shown: &[Shown { name: "depth", at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D83: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 87), text: "`arrayed` must be at most 1", shown: &[Shown { name: "arrayed", at: At::Operand(3), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D84: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 87), text: "`ms` must be at most 1", shown: &[Shown { name: "ms", at: At::Operand(4), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D85: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 87), text: "`sampled` must be at most 2", shown: &[Shown { name: "sampled", at: At::Operand(5), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D86: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 6214, row: ("spec/spirv/signatures/declarations.spec", 89), text: "`sampled` must be 2 if `dim` is SubpassData", shown: &[Shown { name: "sampled", at: At::Operand(5), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D87: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 6214, row: ("spec/spirv/signatures/declarations.spec", 89), text: "`arrayed` must be 0 if `dim` is SubpassData and the client is Vulkan", shown: &[Shown { name: "arrayed", at: At::Operand(3), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D88: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 90), text: "`format` must be Unknown if `dim` is SubpassData", shown: &[Shown { name: "format", at: At::Operand(6), aspect: Aspect::Literal(Kind::ImageFormat) }], help: None, is_tolerated: false };
static D89: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 91), text: "`sampled` must be 2 and `format` must be Unknown and `arrayed` must be 0 and `depth` must be 0 and `texel` must be an integer or float if `dim` is TileImageDataEXT", shown: &[Shown { name: "sampled", at: At::Operand(5), aspect: Aspect::Literal(Kind::LiteralInteger) }, Shown { name: "format", at: At::Operand(6), aspect: Aspect::Literal(Kind::ImageFormat) }, Shown { name: "arrayed", at: At::Operand(3), aspect: Aspect::Literal(Kind::LiteralInteger) }, Shown { name: "depth", at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) }, Shown { name: "texel", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D90: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 93), text: "`dim` must be 1D or 2D if the client is OpenCL and `arrayed` is 1", shown: &[Shown { name: "dim", at: At::Operand(1), aspect: Aspect::Literal(Kind::Dim) }], help: None, is_tolerated: false };
static D91: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 94), text: "`ms` must be 0 if the client is OpenCL", shown: &[Shown { name: "ms", at: At::Operand(4), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D92: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 94), text: "`sampled` must be 0 if the client is OpenCL", shown: &[Shown { name: "sampled", at: At::Operand(5), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D93: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 94), text: "`access qualifier` must be given if the client is OpenCL", shown: &[], help: None, is_tolerated: false };
static D94: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 4657, row: ("spec/spirv/signatures/declarations.spec", 96), text: "`sampled` must be 1 or 2 if the client is Vulkan", shown: &[Shown { name: "sampled", at: At::Operand(5), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D95: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 9638, row: ("spec/spirv/signatures/declarations.spec", 97), text: "`dim` must not be Rect if the client is Vulkan", shown: &[Shown { name: "dim", at: At::Operand(1), aspect: Aspect::Literal(Kind::Dim) }], help: None, is_tolerated: false };
static D96: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 4965, row: ("spec/spirv/signatures/declarations.spec", 99), text: "the format and the texels must both be integers, or both be floats", shown: &[Shown { name: "texel", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "format", at: At::Operand(6), aspect: Aspect::Literal(Kind::ImageFormat) }], help: None, is_tolerated: false };
static D97: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 4965, row: ("spec/spirv/signatures/declarations.spec", 101), text: "the texels have 64 bits exactly if the format has", shown: &[Shown { name: "texel", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "format", at: At::Operand(6), aspect: Aspect::Literal(Kind::ImageFormat) }], help: None, is_tolerated: false };
static D98: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 4657, row: ("spec/spirv/signatures/declarations.spec", 104), text: "a storage image cannot be combined with a sampler", shown: &[Shown { name: "image_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D99: Demand = Demand { rule: &rules::INSTRUCTIONS_TYPE, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 105), text: "the dimension of `image type` must not be Buffer if the version of SPIR-V is at least 1.6", shown: &[Shown { name: "image_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D100: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 109), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D101: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 117), text: "the result must be an OpTypeSampler", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D102: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 119), text: "the result must not contain a type that has no null value", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D103: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 121), text: "the result must be an OpTypePipeStorage", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D104: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 123), text: "the result must be a 32-bit integer or a 64-bit integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D105: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 124), text: "`descriptor` must come from OpTypeImage, OpTypeSampler, OpTypeTensorARM, OpTypeBufferEXT or OpTypeAccelerationStructureKHR", shown: &[Shown { name: "descriptor", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D106: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 126), text: "the result must be an untyped pointer, or the pointee type of the result must be an OpTypeFunction", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D107: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 127), text: "`function` must come from OpFunction", shown: &[Shown { name: "function", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D108: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 130), text: "the result must be an OpTypeArray", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D109: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 130), text: "the element type of the result must be an integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D110: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 130), text: "the result must not have the decoration ArrayStride", shown: &[], help: None, is_tolerated: false };
static D111: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 136), text: "the result must be an OpTypeTensorARM", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D112: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 138), text: "the result must not be an OpTypeVoid", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D113: Demand = Demand { rule: &rules::INSTRUCTIONS_CONSTANT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 140), text: "the result must be free of 8- and 16-bit types that the module can only store or a pointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D114: Demand = Demand { rule: &rules::INSTRUCTIONS_FUNCTION, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 144), text: "`function type` must come from OpTypeFunction", shown: &[Shown { name: "function_type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D115: Demand = Demand { rule: &rules::INSTRUCTIONS_FUNCTION, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 144), text: "the first member of `function type` must be the type of the result", shown: &[Shown { name: "function_type", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D116: Demand = Demand { rule: &rules::INSTRUCTIONS_FUNCTION, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 147), text: "`function` must come from OpFunction", shown: &[Shown { name: "function", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D117: Demand = Demand { rule: &rules::INSTRUCTIONS_FUNCTION, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 147), text: "`function` must have the type of the result", shown: &[Shown { name: "function", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D118: Demand = Demand { rule: &rules::INSTRUCTIONS_FUNCTION, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 150), text: "`value` must not be an OpTypeVoid", shown: &[Shown { name: "value", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D119: Demand = Demand { rule: &rules::INSTRUCTIONS_FUNCTION, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 151), text: "the module must have the capability VariablePointersStorageBuffer if `value` is a pointer and the addressing model is Logical and the command line does not have --relax-logical-pointer", shown: &[], help: Some("--relax-logical-pointer allows this"), is_tolerated: false };
static D120: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 158), text: "`condition` must be a Boolean", shown: &[Shown { name: "condition", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D121: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 161), text: "`selector` must be an integer", shown: &[Shown { name: "selector", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D122: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 166), text: "the result must not be an OpTypeVoid", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D123: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 167), text: "the module must have the capability VariablePointersStorageBuffer if the result is a pointer and the addressing model is Logical", shown: &[], help: None, is_tolerated: false };
static D124: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 169), text: "the result must not be an OpTypeSampledImage if the command line does not have --before-hlsl-legalization and the module does not have the capability BindlessTextureNV", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: Some("--before-hlsl-legalization allows this"), is_tolerated: false };
static D125: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 169), text: "the result must not be an OpTypeImage or an OpTypeSampler if the command line does not have --before-hlsl-legalization and the module does not have the capability BindlessTextureNV and the module has the capability Shader", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: Some("--before-hlsl-legalization allows this"), is_tolerated: false };
static D126: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 171), text: "`pointer` must be an OpTypePointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D127: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 171), text: "the storage class of `pointer` must be Function", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D128: Demand = Demand { rule: &rules::INSTRUCTIONS_CONTROL_FLOW, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 172), text: "the module must have the capability Addresses if `size` is other than 0", shown: &[], help: None, is_tolerated: false };
static D129: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 176), text: "`message type` must be a type", shown: &[Shown { name: "message_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D130: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 176), text: "`message type` must not be an OpTypeVoid", shown: &[Shown { name: "message_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D131: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 176), text: "`message type` must not contain a Boolean, an opaque type, an image, a sampler or an acceleration structure or a logical pointer", shown: &[Shown { name: "message_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D132: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 179), text: "`condition` must be a Boolean", shown: &[Shown { name: "condition", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D133: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 181), text: "the result must be a Boolean scalar or vector or an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D134: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 182), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D135: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 182), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D136: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 184), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D137: Demand = Demand { rule: &rules::INSTRUCTIONS_HINT, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 186), text: "the result must be a 64-bit unsigned integer, or two of 32 bits", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D138: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 193), text: "the result must be an OpTypeGraphARM", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D139: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 196), text: "`graph` must come from OpGraphARM", shown: &[Shown { name: "graph", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D140: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 199), text: "`input index` must be a 32-bit integer", shown: &[Shown { name: "input_index", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D141: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 199), text: "`element index` must be a 32-bit integer", shown: &[Shown { name: "element_index", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D142: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 0, row: ("spec/spirv/signatures/declarations.spec", 199), text: "`output index` must be a 32-bit integer", shown: &[Shown { name: "output_index", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D143: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 9931, row: ("spec/spirv/signatures/declarations.spec", 201), text: "`input index` must be a constant if the client is Vulkan", shown: &[Shown { name: "input_index", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D144: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 9931, row: ("spec/spirv/signatures/declarations.spec", 201), text: "`element index` must be a constant if the client is Vulkan", shown: &[Shown { name: "element_index", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D145: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 9932, row: ("spec/spirv/signatures/declarations.spec", 203), text: "`output index` must be a constant if the client is Vulkan", shown: &[Shown { name: "output_index", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D146: Demand = Demand { rule: &rules::INSTRUCTIONS_GRAPH, vuid: 9932, row: ("spec/spirv/signatures/declarations.spec", 203), text: "`element index` must be a constant if the client is Vulkan", shown: &[Shown { name: "element_index", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D147: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 5), text: "the result must be an OpTypePointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D148: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 7), text: "the result must be an untyped pointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D149: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 8), text: "`data type` must be a type", shown: &[Shown { name: "data_type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D150: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 10), text: "a variable in this storage class must state its data type", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D151: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 11167, row: ("spec/spirv/signatures/variables.spec", 12), text: "under Vulkan, only a descriptor heap can be a variable without a data type", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D152: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 11347, row: ("spec/spirv/signatures/variables.spec", 14), text: "under Vulkan, a variable without a data type is a descriptor heap", shown: &[Shown { name: "declared", at: At::Declared, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D153: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 17), text: "an initializer is a constant or a global variable", shown: &[Shown { name: "initializer", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D154: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 19), text: "`initializer` must have the type of what the variable holds if `initializer` is given", shown: &[Shown { name: "initializer", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D155: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4734, row: ("spec/spirv/signatures/variables.spec", 21), text: "`initializer` must come from OpConstantNull if `initializer` is given and the client is Vulkan and `storage class` is Workgroup", shown: &[Shown { name: "initializer", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D156: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4651, row: ("spec/spirv/signatures/variables.spec", 22), text: "under Vulkan, a variable in this storage class cannot have an initializer", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D157: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 24), text: "a variable in this storage class cannot have an initializer", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D158: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 7290, row: ("spec/spirv/signatures/variables.spec", 26), text: "only a built-in input or output can hold a Boolean", shown: &[], help: None, is_tolerated: false };
static D159: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 28), text: "a Boolean has no size, so this storage class cannot hold one", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D160: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4643, row: ("spec/spirv/signatures/variables.spec", 29), text: "Vulkan does not have this storage class", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D161: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 30), text: "`storage class` must not be Generic or PhysicalStorageBuffer", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D162: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 31), text: "a variable is in Function storage exactly if it stands in a function", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D163: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 33), text: "the storage class of the result must be `storage class`", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D164: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 36), text: "only Function and Private storage can hold a cooperative matrix", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D165: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 6808, row: ("spec/spirv/signatures/variables.spec", 38), text: "what the variable holds must be an OpTypeStruct if the client is Vulkan and what the variable holds is given and `storage class` is not Function, or what the variable holds contains a runtime array, an 8- or 16-bit type that the module can only store or a float of under 8 bits and `storage class` is PushConstant", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D166: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 6807, row: ("spec/spirv/signatures/variables.spec", 39), text: "what the variable holds must be an OpTypeStruct, or what the variable holds must be an array and the element type of what the variable holds must be an OpTypeStruct if the client is Vulkan and what the variable holds is given and `storage class` is not Function, or what the variable holds contains a runtime array, an 8- or 16-bit type that the module can only store or a float of under 8 bits and `storage class` is Uniform or StorageBuffer", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D167: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4655, row: ("spec/spirv/signatures/variables.spec", 40), text: "what the variable holds must be an image, a sampler, a tensor or an acceleration structure, or what the variable holds must be an array and the element type of what the variable holds must be an image, a sampler, a tensor or an acceleration structure if the client is Vulkan and what the variable holds is given and `storage class` is not Function, or what the variable holds contains a runtime array, an 8- or 16-bit type that the module can only store or a float of under 8 bits and `storage class` is UniformConstant", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D168: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4677, row: ("spec/spirv/signatures/variables.spec", 41), text: "only inputs and outputs can be Invariant", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D169: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 43), text: "only Function and Private storage can hold a cooperative vector", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D170: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 12297, row: ("spec/spirv/signatures/variables.spec", 46), text: "this storage class cannot hold a vector of more than 4 components", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D171: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 12294, row: ("spec/spirv/signatures/variables.spec", 48), text: "a block cannot hold a vector whose length is a specialization constant", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D172: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4680, row: ("spec/spirv/signatures/variables.spec", 50), text: "the module must have the capability RuntimeDescriptorArray and `storage class` must be UniformConstant, Uniform or StorageBuffer if the client is Vulkan and what the variable holds is given and `storage class` is not Function, or what the variable holds contains a runtime array, an 8- or 16-bit type that the module can only store or a float of under 8 bits and what the variable holds is an OpTypeRuntimeArray", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D173: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4680, row: ("spec/spirv/signatures/variables.spec", 51), text: "a struct that ends in a runtime array must be the block of a buffer", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D174: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 8724, row: ("spec/spirv/signatures/variables.spec", 53), text: "the innermost element type of what the variable holds must be an OpTypeImage and the dimension of the innermost element type of what the variable holds must be TileImageDataEXT if `storage class` is TileImageEXT", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D175: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 10689, row: ("spec/spirv/signatures/variables.spec", 55), text: "the module must have the capability TileShadingQCOM if `storage class` is TileAttachmentQCOM", shown: &[], help: None, is_tolerated: false };
static D176: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 10693, row: ("spec/spirv/signatures/variables.spec", 56), text: "the dimension of what the variable holds must be 2D if `storage class` is TileAttachmentQCOM and what the variable holds is an OpTypeImage", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D177: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 10694, row: ("spec/spirv/signatures/variables.spec", 57), text: "`Sampled` of what the variable holds must be 1 or 2 if `storage class` is TileAttachmentQCOM and what the variable holds is an OpTypeImage", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D178: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 10695, row: ("spec/spirv/signatures/variables.spec", 58), text: "what is declared must have the decoration DescriptorSet if `storage class` is TileAttachmentQCOM", shown: &[], help: None, is_tolerated: false };
static D179: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 10695, row: ("spec/spirv/signatures/variables.spec", 58), text: "what is declared must have the decoration Binding if `storage class` is TileAttachmentQCOM", shown: &[], help: None, is_tolerated: false };
static D180: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 10696, row: ("spec/spirv/signatures/variables.spec", 59), text: "what is declared must not have the decoration Component if `storage class` is TileAttachmentQCOM", shown: &[], help: None, is_tolerated: false };
static D181: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 17), text: "an initializer is a constant or a global variable", shown: &[Shown { name: "initializer", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D182: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 19), text: "`initializer` must have the type of what the variable holds if `initializer` is given", shown: &[Shown { name: "initializer", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D183: Demand = Demand { rule: &rules::INSTRUCTIONS_VARIABLE, vuid: 4734, row: ("spec/spirv/signatures/variables.spec", 21), text: "`initializer` must come from OpConstantNull if `initializer` is given and the client is Vulkan and `storage class` is Workgroup", shown: &[Shown { name: "initializer", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D184: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL_POINTER, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 65), text: "a variable can hold a logical pointer only if variable pointers are enabled for what that points to", shown: &[Shown { name: "held", at: At::Held, aspect: Aspect::Type }], help: Some("--relax-logical-pointer allows this"), is_tolerated: false };
static D185: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL_POINTER, vuid: 0, row: ("spec/spirv/signatures/variables.spec", 67), text: "`storage class` must be Function or Private if what the variable holds contains a logical pointer and the module is under the rules for logical pointers", shown: &[Shown { name: "storage_class", at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) }], help: Some("--relax-logical-pointer allows this"), is_tolerated: false };
static D186: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 5), text: "the result must be an IEEE float scalar, vector or cooperative matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D187: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 7), text: "the result must be an IEEE float scalar or vector or an IEEE float OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D188: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 9), text: "the result must be an unsigned integer scalar, vector or cooperative matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D189: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 10), text: "each operand must be an unsigned integer scalar, vector or cooperative matrix, or the result must be an OpTypeVectorIdEXT", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D190: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 10), text: "each operand must be an unsigned integer scalar, vector or cooperative matrix, or the result must be an OpTypeVectorIdEXT", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D191: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 12), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D192: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 12), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D193: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 12), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D194: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 15), text: "each operand must have the type of the result if the result is an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D195: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 15), text: "each operand must have the type of the result if the result is an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D196: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 17), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D197: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 18), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D198: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 18), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D199: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 20), text: "the result must be an unsigned integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D200: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 21), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D201: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 21), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D202: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 23), text: "the result must be an integer scalar, vector or cooperative matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D203: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 24), text: "each operand must be an integer scalar, vector or cooperative matrix", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D204: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 24), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D205: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 24), text: "each operand must be an integer scalar, vector or cooperative matrix", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D206: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 24), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D207: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 26), text: "the result must be an integer scalar or vector or an integer OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D208: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 27), text: "each operand must be an integer scalar or vector or an integer OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D209: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 27), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D210: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 27), text: "each operand must be an integer scalar or vector or an integer OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D211: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 27), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D212: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 29), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D213: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 30), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D214: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 30), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D215: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 30), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D216: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 30), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D217: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 34), text: "the result must be an OpTypeStruct", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D218: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 34), text: "the member count of the result must be 2", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D219: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 34), text: "the first member of the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D220: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 34), text: "the second member of the result must be the first member of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D221: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 35), text: "each operand must have the first member of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D222: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 35), text: "each operand must have the first member of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D223: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 37), text: "the first member of the result must be an unsigned integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D224: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 39), text: "the result must be an IEEE float, or the result must be a bfloat and the module must have the capability BFloat16DotProductKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D225: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 40), text: "`left` must be a float vector", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D226: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 40), text: "the component type of `left` must be the type of the result", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D227: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 40), text: "the component count of `left` must be the component count of `left`", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D228: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 40), text: "`right` must be a float vector", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D229: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 40), text: "the component type of `right` must be the type of the result", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D230: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 40), text: "the component count of `right` must be the component count of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D231: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 42), text: "the result must be an IEEE float vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D232: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 44), text: "the result must be an IEEE float matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D233: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 46), text: "the result must be an IEEE float matrix, an IEEE float cooperative matrix or an integer cooperative matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D234: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 48), text: "`scaled` must have the type of the result", shown: &[Shown { name: "scaled", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D235: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 49), text: "`scalar` must have the component type of the result", shown: &[Shown { name: "scalar", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D236: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 51), text: "`vector` must be a float vector", shown: &[Shown { name: "vector", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D237: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 51), text: "the component type of `vector` must be the component type of the result", shown: &[Shown { name: "vector", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D238: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 51), text: "`vector` must be a float vector", shown: &[Shown { name: "vector", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D239: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 51), text: "the component type of `vector` must be the component type of the result", shown: &[Shown { name: "vector", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D240: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 53), text: "`matrix` must be a float matrix", shown: &[Shown { name: "matrix", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D241: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 53), text: "the component type of `matrix` must be the component type of the result", shown: &[Shown { name: "matrix", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D242: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 53), text: "the column count of `matrix` must be the component count of the result", shown: &[Shown { name: "matrix", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D243: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 53), text: "the row count of `matrix` must be the component count of `vector`", shown: &[Shown { name: "matrix", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "vector", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D244: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 56), text: "`matrix` must be a float matrix", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D245: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 56), text: "the element type of `matrix` must be the type of the result", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D246: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 56), text: "the column count of `matrix` must be the component count of `vector`", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "vector", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D247: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 58), text: "`left` must be a float matrix", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D248: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 58), text: "the element type of `left` must be the element type of the result", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D249: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 59), text: "`right` must be a float matrix", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D250: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 59), text: "the component type of `right` must be the component type of the result", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D251: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 59), text: "the column count of `right` must be the column count of the result", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D252: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 59), text: "the row count of `right` must be the column count of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D253: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 61), text: "`column` must have the element type of the result", shown: &[Shown { name: "column", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D254: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 62), text: "`row` must be a float vector", shown: &[Shown { name: "row", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D255: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 62), text: "the component type of `row` must be the component type of the result", shown: &[Shown { name: "row", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D256: Demand = Demand { rule: &rules::INSTRUCTIONS_ARITHMETIC, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 62), text: "the component count of `row` must be the column count of the result", shown: &[Shown { name: "row", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D257: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 66), text: "the result must be an integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D258: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 67), text: "`left` must be a 32-bit integer or an integer vector", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D259: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 67), text: "the bit width of `left` must be the bit width of `left`", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D260: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 67), text: "`right` must be a 32-bit integer or an integer vector", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D261: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 67), text: "the bit width of `right` must be the bit width of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D262: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 68), text: "`accumulator` must have the type of the result", shown: &[Shown { name: "accumulator", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D263: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 71), text: "the result must be an unsigned integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D264: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 72), text: "`left` must be an unsigned integer vector or a 32-bit integer", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D265: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 74), text: "`right` must be an unsigned integer vector or a 32-bit integer", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D266: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 76), text: "the result must be a 32-bit float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D267: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 78), text: "the result must be a 16-bit float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D268: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 79), text: "the component type of `left` must be the type of the result", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D269: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 81), text: "`left` must be a 16-bit float vector", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D270: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 81), text: "the component type of `left` must be the component type of `left`", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D271: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 81), text: "`right` must be a 16-bit float vector", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D272: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 81), text: "the component type of `right` must be the component type of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D273: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 82), text: "the component count of `left` must be 2, or the component count of `right` must be 2", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D274: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 83), text: "the module must have the capability DotProductBFloat16AccVALVE if `left` is a bfloat vector", shown: &[], help: None, is_tolerated: false };
static D275: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 85), text: "the module must have the capability DotProductFloat16AccFloat32VALVE if `left` is not a bfloat vector", shown: &[], help: None, is_tolerated: false };
static D276: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 87), text: "the module must have the capability DotProductFloat16AccFloat16VALVE if `left` is not a bfloat vector", shown: &[], help: None, is_tolerated: false };
static D277: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 89), text: "`left` must be an 8-bit float vector", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D278: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 89), text: "`right` must be an 8-bit float vector", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D279: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 90), text: "the component count of `left` must be 4, or the component count of `right` must be 4", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D280: Demand = Demand { rule: &rules::INSTRUCTIONS_DOT_PRODUCT, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 92), text: "`accumulator` must have the type of the result", shown: &[Shown { name: "accumulator", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D281: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 96), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D282: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 98), text: "`base` must be an integer scalar or vector", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D283: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 98), text: "`base` must be of the result's component count and bit width", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D284: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 99), text: "`shift` must be an integer scalar or vector", shown: &[Shown { name: "shift", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D285: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 99), text: "the component count of `shift` must be the component count of the result", shown: &[Shown { name: "shift", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D286: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 101), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D287: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 101), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D288: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 101), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D289: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 101), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D290: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 103), text: "`base` must be an integer scalar or vector", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D291: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 10824, row: ("spec/spirv/signatures/arithmetic.spec", 104), text: "the bit width of `base` must be 32 if the client is Vulkan and the command line does not have --allow-vulkan-32-bit-bitwise", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }], help: Some("--allow-vulkan-32-bit-bitwise allows this"), is_tolerated: false };
static D292: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 106), text: "`base` must have the type of the result", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D293: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 106), text: "`insert` must have the type of the result", shown: &[Shown { name: "insert", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D294: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 107), text: "`offset` must be an integer", shown: &[Shown { name: "offset", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D295: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 107), text: "`count` must be an integer", shown: &[Shown { name: "count", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D296: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 107), text: "`offset` must be an integer", shown: &[Shown { name: "offset", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D297: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 107), text: "`count` must be an integer", shown: &[Shown { name: "count", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D298: Demand = Demand { rule: &rules::INSTRUCTIONS_BITWISE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 109), text: "the component count of `base` must be the component count of the result", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D299: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 113), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D300: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 114), text: "`vector` must be a Boolean vector", shown: &[Shown { name: "vector", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D301: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 116), text: "the result must be a Boolean scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D302: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 117), text: "`left` must be an IEEE float scalar or vector", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D303: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 117), text: "the component count of `left` must be the component count of the result", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D304: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 118), text: "`right` must have the type of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D305: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 120), text: "the result must be a Boolean scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D306: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 121), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D307: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 121), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D308: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 123), text: "the result must be a Boolean scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D309: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 124), text: "`left` must be an integer scalar or vector", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D310: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 124), text: "the component count of `left` must be the component count of the result", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D311: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 124), text: "the bit width of `left` must be the bit width of `left`", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D312: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 124), text: "`right` must be an integer scalar or vector", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D313: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 124), text: "the component count of `right` must be the component count of the result", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D314: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 124), text: "the bit width of `right` must be the bit width of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D315: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 126), text: "the result must be a Boolean scalar or vector, an integer or float scalar or vector, a pointer scalar or vector, an OpTypeArray, an OpTypeMatrix, an OpTypeStruct, an OpTypeImage, an OpTypeSampler or an OpTypeSampledImage", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D316: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 127), text: "the version of SPIR-V must be at least 1.4 if the result is an OpTypeArray, an OpTypeMatrix or an OpTypeStruct", shown: &[], help: None, is_tolerated: false };
static D317: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 128), text: "the module must have the capability VariablePointersStorageBuffer if the result is a pointer and the addressing model is Logical", shown: &[], help: None, is_tolerated: false };
static D318: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 129), text: "the module must have the capability BindlessTextureNV if the result is an OpTypeImage, an OpTypeSampler or an OpTypeSampledImage", shown: &[], help: None, is_tolerated: false };
static D319: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 130), text: "`condition` must be a Boolean, or `condition` must be a Boolean vector and the result must be a vector and the component count of `condition` must be the component count of the result", shown: &[Shown { name: "condition", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D320: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 131), text: "the component count of `condition` must be the component count of the result if the result is a vector and the version of SPIR-V is below 1.4", shown: &[Shown { name: "condition", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D321: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 132), text: "`object 1` must have the type of the result", shown: &[Shown { name: "object_1", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D322: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 132), text: "`object 2` must have the type of the result", shown: &[Shown { name: "object_2", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D323: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 136), text: "the result must be an unsigned integer scalar, vector or cooperative matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D324: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 138), text: "the result must be an integer scalar, vector or cooperative matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D325: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 140), text: "the result must be a float scalar, vector or cooperative matrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D326: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 142), text: "`source` must be a float scalar, vector or cooperative matrix", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D327: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 144), text: "`source` must be an integer scalar, vector or cooperative matrix", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D328: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 146), text: "the bit width of `source` must be other than the bit width of the result", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D329: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 12466, row: ("spec/spirv/signatures/arithmetic.spec", 148), text: "the result must not contain a microscaling float if the client is Vulkan", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D330: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 149), text: "the component type of `source` must be of another type than the component type of the result", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D331: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 151), text: "the component count of `source` must be the component count of the result, or `source` must be a cooperative matrix or vector, or the result must be a cooperative matrix or vector", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D332: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 12465, row: ("spec/spirv/signatures/arithmetic.spec", 154), text: "the result must not contain a microscaling float if the client is Vulkan", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D333: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 12465, row: ("spec/spirv/signatures/arithmetic.spec", 154), text: "`source` must not contain a microscaling float if the client is Vulkan", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D334: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 156), text: "the result must be free of 8- and 16-bit types that the module can only store", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D335: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 156), text: "`source` must be free of 8- and 16-bit types that the module can only store", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D336: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 158), text: "the result must be a 32-bit float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D337: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 159), text: "`source` must have the type of the result", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D338: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 161), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D339: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 161), text: "the component count of the result must be the component count of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D340: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 161), text: "`source` must be an integer scalar or vector", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D341: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 161), text: "the component count of `source` must be the component count of the result", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D342: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 163), text: "the result must be an unsigned integer, or the result must be an unsigned integer vector and the module must have the capability MaskedGatherScatterINTEL", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D343: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 164), text: "`pointer` must be a pointer, or `pointer` must be a pointer vector and the module must have the capability MaskedGatherScatterINTEL", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D344: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 165), text: "the result must be an unsigned integer, or the component count of `pointer` must be the component count of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D345: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 167), text: "the storage class of the component type of `pointer` must be PhysicalStorageBuffer if the addressing model is PhysicalStorageBuffer64", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D346: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 4710, row: ("spec/spirv/signatures/arithmetic.spec", 168), text: "the bit width of the result must be 64 if the addressing model is PhysicalStorageBuffer64 and the client is Vulkan", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D347: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 170), text: "the result must be a pointer, or the result must be a pointer vector and the module must have the capability MaskedGatherScatterINTEL", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D348: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 171), text: "`address` must be an integer, or `address` must be an integer vector and the module must have the capability MaskedGatherScatterINTEL", shown: &[Shown { name: "address", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D349: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 172), text: "the result must be a pointer, or the component count of `address` must be the component count of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "address", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D350: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 174), text: "the storage class of the component type of the result must be PhysicalStorageBuffer if the addressing model is PhysicalStorageBuffer64", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D351: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 4710, row: ("spec/spirv/signatures/arithmetic.spec", 175), text: "the bit width of `address` must be 64 if the addressing model is PhysicalStorageBuffer64 and the client is Vulkan", shown: &[Shown { name: "address", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D352: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 177), text: "the addressing model must not be Logical", shown: &[], help: None, is_tolerated: false };
static D353: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 179), text: "the storage class of the result must be Generic", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D354: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 180), text: "`pointer` must be a pointer into Workgroup, CrossWorkgroup, Function or CodeSectionINTEL storage", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D355: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 180), text: "the pointee type of `pointer` must be the pointee type of the result", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D356: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 182), text: "the result must be a pointer into Workgroup, CrossWorkgroup, Function or CodeSectionINTEL storage", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D357: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 183), text: "the storage class of `pointer` must be Generic", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D358: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 183), text: "the pointee type of `pointer` must be the pointee type of the result", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D359: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 184), text: "the storage class of the result must be `storage`", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "storage", at: At::Operand(1), aspect: Aspect::Literal(Kind::StorageClass) }], help: None, is_tolerated: false };
static D360: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 186), text: "the result must be an integer or float scalar, vector or cooperative matrix or a pointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D361: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 186), text: "`source` must be an integer or float scalar, vector or cooperative matrix or a pointer", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D362: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 187), text: "the total bit count of `source` must be the total bit count of the result if `source` is not a pointer and the result is not a pointer", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D363: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 188), text: "`source` must be a pointer, an integer or a 32-bit integer vector if the result is a pointer", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D364: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 189), text: "the result must be a pointer, an integer or a 32-bit integer vector if `source` is a pointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D365: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 190), text: "the version of SPIR-V must be at least 1.5, or the module must have the extension SPV_KHR_physical_storage_buffer if `source` is a pointer and the result is an integer vector, or `source` is an integer vector and the result is a pointer", shown: &[], help: None, is_tolerated: false };
static D366: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 12468, row: ("spec/spirv/signatures/arithmetic.spec", 194), text: "the result must be an integer or float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D367: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 12468, row: ("spec/spirv/signatures/arithmetic.spec", 194), text: "the result must contain a float of under 8 bits if the client is Vulkan", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D368: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 12469, row: ("spec/spirv/signatures/arithmetic.spec", 195), text: "`base` must be an integer or float scalar or vector", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D369: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 12469, row: ("spec/spirv/signatures/arithmetic.spec", 195), text: "`base` must be an integer scalar or vector if the client is Vulkan", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D370: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 196), text: "the component count of `base` must be the component count of the result", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D371: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 196), text: "the bit width of `base` must be above the bit width of the result", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D372: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 197), text: "`offset` must be an integer", shown: &[Shown { name: "offset", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D373: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 199), text: "the result must be an OpTypeAccelerationStructureKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D374: Demand = Demand { rule: &rules::INSTRUCTIONS_CONVERSION, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 200), text: "`address` must be a 64-bit unsigned integer, or two of 32 bits", shown: &[Shown { name: "address", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D375: Demand = Demand { rule: &rules::INSTRUCTIONS_DERIVATIVE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 204), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D376: Demand = Demand { rule: &rules::INSTRUCTIONS_DERIVATIVE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 204), text: "the result must be of 32 bits, or of 16 with SPV_AMD_gpu_shader_half_float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D377: Demand = Demand { rule: &rules::INSTRUCTIONS_DERIVATIVE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 205), text: "`p` must have the type of the result", shown: &[Shown { name: "p", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D378: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 209), text: "the result must be a Boolean or an integer or float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D379: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 210), text: "`vector` must be a vector", shown: &[Shown { name: "vector", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D380: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 210), text: "the component type of `vector` must be the type of the result", shown: &[Shown { name: "vector", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D381: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 211), text: "`index` must be an integer", shown: &[Shown { name: "index", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D382: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 213), text: "the result must be a vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D383: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 214), text: "`vector` must have the type of the result", shown: &[Shown { name: "vector", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D384: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 215), text: "`component` must have the component type of the result", shown: &[Shown { name: "component", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D385: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 216), text: "`index` must be an integer", shown: &[Shown { name: "index", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D386: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 218), text: "the result must be a vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D387: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 219), text: "each operand must be a vector", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D388: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 219), text: "the element type of each operand must be the element type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D389: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 219), text: "each operand must be a vector", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D390: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 219), text: "the element type of each operand must be the element type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D391: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 228), text: "`composite` must have the type of the result", shown: &[Shown { name: "composite", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D392: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 231), text: "the result must not be an OpTypeVoid", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D393: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 232), text: "`operand` must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D394: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 234), text: "`operand` must be of another type than the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D395: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 237), text: "the result must be an OpTypeMatrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D396: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 238), text: "`matrix` must be an OpTypeMatrix", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D397: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 238), text: "the component type of `matrix` must be the component type of the result", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D398: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 238), text: "the row count of `matrix` must be the column count of the result", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D399: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 238), text: "the column count of `matrix` must be the row count of the result", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D400: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 241), text: "the result must be free of 8- and 16-bit types that the module can only store", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D401: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 243), text: "the result must be an OpTypeArray", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D402: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 243), text: "the element type of the result must be a 32-bit integer, a 16-bit IEEE float or a 32-bit IEEE float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D403: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 243), text: "`source` must be an OpTypeArray", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D404: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 243), text: "the element type of `source` must be a 32-bit integer, a 16-bit IEEE float or a 32-bit IEEE float", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D405: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 247), text: "the element type of `source` must be the element type of the result", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D406: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 248), text: "`index` must be a 32-bit integer scalar or vector", shown: &[Shown { name: "index", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D407: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 250), text: "the result must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D408: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 251), text: "`source` must be an OpTypeArray", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D409: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 254), text: "the result must be an OpTypeArray", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D410: Demand = Demand { rule: &rules::INSTRUCTIONS_COMPOSITE, vuid: 0, row: ("spec/spirv/signatures/arithmetic.spec", 255), text: "`source` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D411: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 5), text: "the result must not contain a runtime array, or the command line must have --before-hlsl-legalization", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: Some("--before-hlsl-legalization allows this"), is_tolerated: false };
static D412: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 5), text: "the result must be free of 8- and 16-bit types that the module can only store, an integer or float scalar or vector, an integer or float matrix or an OpTypePointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D413: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 8), text: "`pointer` must be a pointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D414: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 8), text: "`pointer` must be an untyped pointer, or the pointee type of `pointer` must be the type of the result", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D415: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 11), text: "`pointer` must be a pointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D416: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 11), text: "the pointee type of `pointer` must not be an OpTypeVoid", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D417: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 12), text: "`object` must be a value", shown: &[Shown { name: "object", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D418: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 12), text: "`object` must not be an OpTypeVoid", shown: &[Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D419: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 13), text: "the pointer leads into storage that is read-only", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D420: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 6925, row: ("spec/spirv/signatures/memory.spec", 14), text: "the pointer leads into a uniform block, which is read-only", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D421: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 6924, row: ("spec/spirv/signatures/memory.spec", 15), text: "`object` must not contain an image, a sampler or an acceleration structure if the client is Vulkan and the command line does not have --before-hlsl-legalization", shown: &[Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: Some("--before-hlsl-legalization allows this"), is_tolerated: false };
static D422: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 18), text: "the result must be an integer or float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D423: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 19), text: "`default value` must have the type of the result", shown: &[Shown { name: "default_value", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D424: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 21), text: "`pointer` must be a pointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D425: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 21), text: "`pointer` must be an untyped pointer, or the pointee type of `pointer` must be the type of `object`", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D426: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 22), text: "`object` must be an integer or float scalar or vector", shown: &[Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D427: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 25), text: "`predicate` must be a Boolean", shown: &[Shown { name: "predicate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D428: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 25), text: "`predicate` must be a Boolean", shown: &[Shown { name: "predicate", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D429: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 27), text: "`target` must be a pointer", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D430: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 27), text: "`source` must be a pointer", shown: &[Shown { name: "source", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D431: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 28), text: "`target` must be free of 8- and 16-bit types that the module can only store", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D432: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 29), text: "`size` must be an integer", shown: &[Shown { name: "size", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D433: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 29), text: "the value of `size` must be at least 1", shown: &[Shown { name: "size", at: At::Operand(2), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D434: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 32), text: "the pointee type of `target` must not be an OpTypeVoid", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D435: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 32), text: "the pointee type of `source` must not be an OpTypeVoid", shown: &[Shown { name: "source", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D436: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 33), text: "the pointee type of `source` must be the pointee type of `target` if `target` is an OpTypePointer and `source` is an OpTypePointer", shown: &[Shown { name: "source", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D437: Demand = Demand { rule: &rules::INSTRUCTIONS_LOAD_STORE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 34), text: "`target` must be an OpTypePointer, or `source` must be an OpTypePointer", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "source", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D438: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 38), text: "the result must be an OpTypePointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D439: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 39), text: "`base` must be an OpTypePointer", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D440: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 39), text: "the storage class of `base` must be the storage class of the result", shown: &[Shown { name: "base", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D441: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 40), text: "`indexes` must be an integer", shown: &[Shown { name: "indexes", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D442: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 42), text: "`element` must be an integer", shown: &[Shown { name: "element", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D443: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 44), text: "the result must be an untyped pointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D444: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 45), text: "`base type` must be a type", shown: &[Shown { name: "base_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D445: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 45), text: "`base type` must not be a pointer", shown: &[Shown { name: "base_type", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D446: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 46), text: "`base` must be a value", shown: &[Shown { name: "base", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D447: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 46), text: "`base` must be a pointer", shown: &[Shown { name: "base", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D448: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 46), text: "the storage class of `base` must be the storage class of the result", shown: &[Shown { name: "base", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D449: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 47), text: "`indexes` must be a value", shown: &[Shown { name: "indexes", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D450: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 47), text: "`indexes` must be an integer", shown: &[Shown { name: "indexes", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D451: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 47), text: "`element` must be a value", shown: &[Shown { name: "element", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D452: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 47), text: "`element` must be an integer", shown: &[Shown { name: "element", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D453: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 51), text: "the result must be an OpTypePointer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D454: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 51), text: "the storage class of the result must be StorageBuffer, PhysicalStorageBuffer or Uniform", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D455: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 51), text: "the pointee type of the result must not be an OpTypeArray, an OpTypeMatrix or an OpTypeStruct", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D456: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 53), text: "`byte stride` must come from OpConstant", shown: &[Shown { name: "byte_stride", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D457: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 53), text: "`byte stride` must be an integer", shown: &[Shown { name: "byte_stride", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D458: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 54), text: "`element index` must be a 32-bit integer", shown: &[Shown { name: "element_index", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D459: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 54), text: "`byte offset` must be a 32-bit integer", shown: &[Shown { name: "byte_offset", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D460: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 57), text: "the result must be a 32-bit unsigned integer or a 64-bit unsigned integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D461: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 60), text: "`structure` must be an OpTypePointer", shown: &[Shown { name: "structure", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D462: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 60), text: "the pointee type of `structure` must be an OpTypeStruct", shown: &[Shown { name: "structure", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D463: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 62), text: "`structure` must come from OpTypeStruct", shown: &[Shown { name: "structure", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D464: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 63), text: "`pointer` must be a value", shown: &[Shown { name: "pointer", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D465: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 63), text: "`pointer` must be an untyped pointer", shown: &[Shown { name: "pointer", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D466: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 65), text: "the storage class of the result must be StorageBuffer or Uniform", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D467: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 68), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D468: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 69), text: "`left` must be a pointer", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D469: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 69), text: "the storage class of `left` must be the storage class of `left`", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D470: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 69), text: "`right` must be a pointer", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D471: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 69), text: "the storage class of `right` must be the storage class of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D472: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 70), text: "`right` must have the type of `left` if `left` is an OpTypePointer and `right` is an OpTypePointer", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D473: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 72), text: "the result must be an integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D474: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 73), text: "`left` must be a pointer", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D475: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 73), text: "`left` must have the type of `left`", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D476: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 73), text: "`right` must be a pointer", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D477: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 73), text: "`right` must have the type of `left`", shown: &[Shown { name: "right", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D478: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 75), text: "the storage class of `left` must be Workgroup or StorageBuffer if the addressing model is Logical", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D479: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 76), text: "the module must have the capability VariablePointers if the addressing model is Logical and the storage class of `left` is Workgroup", shown: &[], help: None, is_tolerated: false };
static D480: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 77), text: "the storage class of `left` must not be PhysicalStorageBuffer", shown: &[Shown { name: "left", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D481: Demand = Demand { rule: &rules::INSTRUCTIONS_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 78), text: "the module must have the capability VariablePointersStorageBuffer if the addressing model is not Physical32 or Physical64", shown: &[], help: None, is_tolerated: false };
static D482: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 82), text: "the result must be an integer or an IEEE float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D483: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 84), text: "the result must be an integer or an IEEE float, or the result must be a 16-bit IEEE float vector of 2 components or a 16-bit IEEE float vector of 4 components and the module must have the capability AtomicFloat16VectorNV", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D484: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 86), text: "the result must be an integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D485: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 88), text: "the result must be an IEEE float, or the result must be a 16-bit IEEE float vector of 2 components or a 16-bit IEEE float vector of 4 components and the module must have the capability AtomicFloat16VectorNV", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D486: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 90), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D487: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 92), text: "the storage class of `pointer` must be Uniform, StorageBuffer, Workgroup, CrossWorkgroup, Generic, AtomicCounter, Image, Function, PhysicalStorageBuffer or TaskPayloadWorkgroupEXT", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D488: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 4686, row: ("spec/spirv/signatures/memory.spec", 95), text: "the storage class of `pointer` must be Uniform, StorageBuffer, Workgroup, Image, PhysicalStorageBuffer or TaskPayloadWorkgroupEXT if the module has the capability Shader and the client is Vulkan", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D489: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 97), text: "the storage class of `pointer` must not be Function if the module has the capability Shader", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D490: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 98), text: "`pointer` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage if the client is OpenCL", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D491: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 99), text: "the storage class of `pointer` must not be Generic if the client is OpenCL and the release of the client is below 2.0", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D492: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 102), text: "the module must have the capability AtomicFloat16AddEXT if the module has the capability Shader and the result is a 16-bit float", shown: &[], help: None, is_tolerated: false };
static D493: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 103), text: "the module must have the capability AtomicFloat32AddEXT if the module has the capability Shader and the result is a 32-bit float", shown: &[], help: None, is_tolerated: false };
static D494: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 104), text: "the module must have the capability AtomicFloat64AddEXT if the module has the capability Shader and the result is a 64-bit float", shown: &[], help: None, is_tolerated: false };
static D495: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 107), text: "the module must have the capability AtomicFloat16MinMaxEXT if the module has the capability Shader and the result is a 16-bit float", shown: &[], help: None, is_tolerated: false };
static D496: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 108), text: "the module must have the capability AtomicFloat32MinMaxEXT if the module has the capability Shader and the result is a 32-bit float", shown: &[], help: None, is_tolerated: false };
static D497: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 109), text: "the module must have the capability AtomicFloat64MinMaxEXT if the module has the capability Shader and the result is a 64-bit float", shown: &[], help: None, is_tolerated: false };
static D498: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 111), text: "the pointee type of `pointer` must be a 32-bit integer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D499: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 113), text: "`pointer` must be an untyped pointer, or the pointee type of `pointer` must be the type of `value`", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "value", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D500: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 114), text: "`value` must be an integer or float", shown: &[Shown { name: "value", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D501: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 114), text: "`value` must not contain a microscaling float", shown: &[Shown { name: "value", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D502: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 115), text: "the module must have the capability Int64Atomics if `value` is a 64-bit integer", shown: &[], help: None, is_tolerated: false };
static D503: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 117), text: "the module must have the capability Int64Atomics if the result is a 64-bit integer", shown: &[], help: None, is_tolerated: false };
static D504: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 118), text: "`pointer` must be an untyped pointer, or the pointee type of `pointer` must be the type of the result", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D505: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 119), text: "`value` must have the type of the result", shown: &[Shown { name: "value", at: At::Operand(3), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D506: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 119), text: "`value` must have the type of the result", shown: &[Shown { name: "value", at: At::Operand(4), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D507: Demand = Demand { rule: &rules::INSTRUCTIONS_ATOMIC, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 119), text: "`comparator` must have the type of the result", shown: &[Shown { name: "comparator", at: At::Operand(5), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D508: Demand = Demand { rule: &rules::INSTRUCTIONS_BARRIER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 123), text: "the result must be an OpTypeNamedBarrier", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D509: Demand = Demand { rule: &rules::INSTRUCTIONS_BARRIER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 124), text: "`subgroup count` must be a 32-bit integer", shown: &[Shown { name: "subgroup_count", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D510: Demand = Demand { rule: &rules::INSTRUCTIONS_BARRIER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 126), text: "`named barrier` must be an OpTypeNamedBarrier", shown: &[Shown { name: "named_barrier", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D511: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 132), text: "`matrix type` must come from OpTypeCooperativeMatrixNV", shown: &[Shown { name: "matrix_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D512: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 134), text: "`matrix type` must come from OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "matrix_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D513: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 136), text: "the result must be a 32-bit unsigned integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D514: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 138), text: "the result must be a 32-bit integer vector of 2 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D515: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 139), text: "`matrix` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D516: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 140), text: "`index` must be a 32-bit integer", shown: &[Shown { name: "index", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D517: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 142), text: "the result must be an OpTypeCooperativeMatrixNV", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D518: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 143), text: "`pointer` must be an OpTypePointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D519: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 143), text: "`pointer` must be a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D520: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 143), text: "the pointee type of `pointer` must be an integer or float scalar or vector", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D521: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 144), text: "`stride` must be an integer", shown: &[Shown { name: "stride", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D522: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 145), text: "`column major` must be a Boolean", shown: &[Shown { name: "column_major", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D523: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 145), text: "`column major` must be a constant", shown: &[Shown { name: "column_major", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D524: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 142), text: "`object` must be an OpTypeCooperativeMatrixNV", shown: &[Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D525: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 144), text: "`stride` must be an integer", shown: &[Shown { name: "stride", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D526: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 145), text: "`column major` must be a Boolean", shown: &[Shown { name: "column_major", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D527: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 145), text: "`column major` must be a constant", shown: &[Shown { name: "column_major", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D528: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 148), text: "the result must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D529: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 149), text: "`pointer` must be a pointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D530: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 8973, row: ("spec/spirv/signatures/memory.spec", 150), text: "`pointer` must be a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage if the client is Vulkan", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D531: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 151), text: "`pointer` must be an untyped pointer, or the pointee type of `pointer` must be an integer or float scalar or vector", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D532: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 152), text: "`memory layout` must be an integer", shown: &[Shown { name: "memory_layout", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D533: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 152), text: "`memory layout` must be a constant", shown: &[Shown { name: "memory_layout", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D534: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 153), text: "`stride` must be an integer", shown: &[Shown { name: "stride", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D535: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 148), text: "`object` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D536: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 152), text: "`memory layout` must be an integer", shown: &[Shown { name: "memory_layout", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D537: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 152), text: "`memory layout` must be a constant", shown: &[Shown { name: "memory_layout", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D538: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 153), text: "`stride` must be an integer", shown: &[Shown { name: "stride", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D539: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 156), text: "the result must have the type of `object`", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D540: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 8973, row: ("spec/spirv/signatures/memory.spec", 157), text: "`pointer` must be an OpTypePointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D541: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 8973, row: ("spec/spirv/signatures/memory.spec", 157), text: "`pointer` must be a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D542: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 158), text: "`object` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "object", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D543: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 159), text: "`tensor layout` must be an OpTypeTensorLayoutNV", shown: &[Shown { name: "tensor_layout", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D544: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 162), text: "the result must be an integer OpTypeCooperativeMatrixNV or an IEEE float OpTypeCooperativeMatrixNV", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D545: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 162), text: "`a` must be an integer OpTypeCooperativeMatrixNV or an IEEE float OpTypeCooperativeMatrixNV", shown: &[Shown { name: "a", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D546: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 162), text: "`b` must be an integer OpTypeCooperativeMatrixNV or an IEEE float OpTypeCooperativeMatrixNV", shown: &[Shown { name: "b", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D547: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 162), text: "`c` must be an integer OpTypeCooperativeMatrixNV or an IEEE float OpTypeCooperativeMatrixNV", shown: &[Shown { name: "c", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D548: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 165), text: "the result must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D549: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 165), text: "`a` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "a", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D550: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 165), text: "`b` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "b", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D551: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 165), text: "`c` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "c", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D552: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 168), text: "the result must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D553: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 168), text: "the element type of the result must be the element type of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D554: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 168), text: "`matrix` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D555: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 168), text: "the element type of `matrix` must be the element type of the result", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D556: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 169), text: "`combine func` must come from OpFunction", shown: &[Shown { name: "combine_func", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D557: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 172), text: "`matrix` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D558: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 172), text: "`matrix` must have the type of the result", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D559: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 173), text: "`func` must come from OpFunction", shown: &[Shown { name: "func", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D560: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 173), text: "`func` must have the element type of the result", shown: &[Shown { name: "func", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D561: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 176), text: "the result must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D562: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 176), text: "`matrix` must be an OpTypeCooperativeMatrixKHR", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D563: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 179), text: "the element type of `matrix` must be the element type of the result, or the element type of `matrix` must be an integer and the element type of the result must be an integer and the bit width of `matrix` must be the bit width of the result", shown: &[Shown { name: "matrix", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D564: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 181), text: "the result must be an OpTypeVectorIdEXT", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D565: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "`matrix` must be an OpTypePointer", shown: &[Shown { name: "matrix", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D566: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "`matrix` must be a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage", shown: &[Shown { name: "matrix", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D567: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "the pointee type of `matrix` must be an array", shown: &[Shown { name: "matrix", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D568: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "the element type of the pointee type of `matrix` must be an integer or float scalar or vector", shown: &[Shown { name: "matrix", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D569: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 183), text: "`matrix offset` must be a 32-bit integer or a 64-bit integer", shown: &[Shown { name: "matrix_offset", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D570: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 181), text: "`a` must be an OpTypeVectorIdEXT", shown: &[Shown { name: "a", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D571: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 181), text: "`b` must be an OpTypeVectorIdEXT", shown: &[Shown { name: "b", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D572: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "`pointer` must be an OpTypePointer", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D573: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "`pointer` must be a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D574: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "the pointee type of `pointer` must be an array", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D575: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "the element type of the pointee type of `pointer` must be an integer or float scalar or vector", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D576: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 183), text: "`offset` must be a 32-bit integer or a 64-bit integer", shown: &[Shown { name: "offset", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D577: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 181), text: "`v` must be an OpTypeVectorIdEXT", shown: &[Shown { name: "v", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D578: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "`bias` must be an OpTypePointer", shown: &[Shown { name: "bias", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D579: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "`bias` must be a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage", shown: &[Shown { name: "bias", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D580: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "the pointee type of `bias` must be an array", shown: &[Shown { name: "bias", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D581: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 182), text: "the element type of the pointee type of `bias` must be an integer or float scalar or vector", shown: &[Shown { name: "bias", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D582: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 183), text: "`bias offset` must be a 32-bit integer or a 64-bit integer", shown: &[Shown { name: "bias_offset", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D583: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 181), text: "`object` must be an OpTypeVectorIdEXT", shown: &[Shown { name: "object", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D584: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 187), text: "the element type of `b` must be the element type of `a`", shown: &[Shown { name: "b", at: At::Operand(3), aspect: Aspect::Type }, Shown { name: "a", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D585: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 188), text: "`memory layout` must be a 32-bit integer", shown: &[Shown { name: "memory_layout", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D586: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 188), text: "`matrix interpretation` must be a 32-bit integer", shown: &[Shown { name: "matrix_interpretation", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D587: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 188), text: "`matrix stride` must be a 32-bit integer", shown: &[Shown { name: "matrix_stride", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D588: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 190), text: "the element type of the result must be a 32-bit integer, a 16-bit float or a 32-bit float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D589: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`input interpretation` must be a constant", shown: &[Shown { name: "input_interpretation", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D590: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`input interpretation` must be a 32-bit integer", shown: &[Shown { name: "input_interpretation", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D591: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`matrix interpretation` must be a constant", shown: &[Shown { name: "matrix_interpretation", at: At::Operand(4), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D592: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`matrix interpretation` must be a 32-bit integer", shown: &[Shown { name: "matrix_interpretation", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D593: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`m` must be a constant", shown: &[Shown { name: "m", at: At::Operand(5), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D594: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`m` must be a 32-bit integer", shown: &[Shown { name: "m", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D595: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`k` must be a constant", shown: &[Shown { name: "k", at: At::Operand(6), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D596: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`k` must be a 32-bit integer", shown: &[Shown { name: "k", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D597: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`memory layout` must be a constant", shown: &[Shown { name: "memory_layout", at: At::Operand(7), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D598: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`memory layout` must be a 32-bit integer", shown: &[Shown { name: "memory_layout", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D599: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 192), text: "`transpose` must be a constant", shown: &[Shown { name: "transpose", at: At::Operand(8), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D600: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 192), text: "`transpose` must be a Boolean", shown: &[Shown { name: "transpose", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D601: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`bias interpretation` must be a constant", shown: &[Shown { name: "bias_interpretation", at: At::Operand(7), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D602: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`bias interpretation` must be a 32-bit integer", shown: &[Shown { name: "bias_interpretation", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D603: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`m` must be a constant", shown: &[Shown { name: "m", at: At::Operand(8), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D604: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`m` must be a 32-bit integer", shown: &[Shown { name: "m", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D605: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`k` must be a constant", shown: &[Shown { name: "k", at: At::Operand(9), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D606: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`k` must be a 32-bit integer", shown: &[Shown { name: "k", at: At::Operand(9), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D607: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`memory layout` must be a constant", shown: &[Shown { name: "memory_layout", at: At::Operand(10), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D608: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 191), text: "`memory layout` must be a 32-bit integer", shown: &[Shown { name: "memory_layout", at: At::Operand(10), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D609: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 192), text: "`transpose` must be a constant", shown: &[Shown { name: "transpose", at: At::Operand(11), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D610: Demand = Demand { rule: &rules::INSTRUCTIONS_COOPERATIVE, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 192), text: "`transpose` must be a Boolean", shown: &[Shown { name: "transpose", at: At::Operand(11), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D611: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 197), text: "`pointer` must be a logical pointer that can be followed", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D612: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 197), text: "`matrix` must be a logical pointer that can be followed", shown: &[Shown { name: "matrix", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D613: Demand = Demand { rule: &rules::INSTRUCTIONS_LOGICAL_POINTER, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 197), text: "`bias` must be a logical pointer that can be followed", shown: &[Shown { name: "bias", at: At::Operand(5), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D614: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 205), text: "the result must be an OpTypeTensorLayoutNV", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D615: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 207), text: "the result must be an OpTypeTensorViewNV", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D616: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 209), text: "`original` must have the type of the result", shown: &[Shown { name: "original", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D617: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 210), text: "`setting` must be a 32-bit integer", shown: &[Shown { name: "setting", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D618: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 210), text: "`setting` must be a 32-bit integer", shown: &[Shown { name: "setting", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D619: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 210), text: "`setting` must be a 32-bit integer", shown: &[Shown { name: "setting", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D620: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 210), text: "`setting` must be a 32-bit integer", shown: &[Shown { name: "setting", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D621: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 210), text: "`setting` must be a 32-bit integer", shown: &[Shown { name: "setting", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D622: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 214), text: "the result must be a Boolean, an integer or float or an OpTypeArray", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D623: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 214), text: "the component type of the result must be a Boolean or an integer or float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D624: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 215), text: "`tensor` must be an OpTypeTensorARM", shown: &[Shown { name: "tensor", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D625: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 216), text: "the component type of the result must be the element type of `tensor`", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "tensor", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D626: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 217), text: "`coordinates` must be an OpTypeArray", shown: &[Shown { name: "coordinates", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D627: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 217), text: "the element type of `coordinates` must be an integer", shown: &[Shown { name: "coordinates", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D628: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 214), text: "`object` must be a Boolean, an integer or float or an OpTypeArray", shown: &[Shown { name: "object", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D629: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 214), text: "the component type of `object` must be a Boolean or an integer or float", shown: &[Shown { name: "object", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D630: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 216), text: "the component type of `object` must be the element type of `tensor`", shown: &[Shown { name: "object", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "tensor", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D631: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 220), text: "the result must be an integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D632: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 221), text: "`tensor` must be an OpTypeTensorARM", shown: &[Shown { name: "tensor", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D633: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 222), text: "`dimension` must be a constant", shown: &[Shown { name: "dimension", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D634: Demand = Demand { rule: &rules::INSTRUCTIONS_TENSOR, vuid: 0, row: ("spec/spirv/signatures/memory.spec", 222), text: "`dimension` must be an integer", shown: &[Shown { name: "dimension", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D635: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 5), text: "the result must be an OpTypeSampledImage", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D636: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 6), text: "`image` must be an OpTypeImage", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D637: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 7), text: "`sampler` must be an OpTypeSampler", shown: &[Shown { name: "sampler", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D638: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 6671, row: ("spec/spirv/signatures/images.spec", 8), text: "only an image whose `Sampled` is 1, or 0 outside Vulkan, can be combined with a sampler", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D639: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 10), text: "the dimension of `image` must not be SubpassData", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D640: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 13), text: "the result must be an OpTypeImage", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D641: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 14), text: "`sampled image` must be an OpTypeSampledImage", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D642: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 14), text: "the element type of `sampled image` must be the type of the result", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D643: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 18), text: "`sampled image` must be an OpTypeSampledImage", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D644: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 20), text: "`image` must be an OpTypeImage", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D645: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 22), text: "the result must be an OpTypeStruct", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D646: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 22), text: "the member count of the result must be 2", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D647: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 22), text: "the first member of the result must be an integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D648: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 24), text: "`coordinate` must be a 32-bit float scalar or vector", shown: &[Shown { name: "coordinate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D649: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 26), text: "`coordinate` must be a 32-bit integer or float scalar or vector", shown: &[Shown { name: "coordinate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D650: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 28), text: "`coordinate` must be a 32-bit integer scalar or vector", shown: &[Shown { name: "coordinate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D651: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 29), text: "the dimension of `image` must not be Cube", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D652: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 29), text: "`Sampled` of `image` must be 1", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D653: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 31), text: "`dref` must be a 32-bit float", shown: &[Shown { name: "dref", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D654: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 4777, row: ("spec/spirv/signatures/images.spec", 32), text: "the dimension of `sampled image` must not be 3D if the client is Vulkan", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D655: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 34), text: "`component` must be a 32-bit integer", shown: &[Shown { name: "component", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D656: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 4664, row: ("spec/spirv/signatures/images.spec", 35), text: "`component` must be a constant if the client is Vulkan", shown: &[Shown { name: "component", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D657: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 4777, row: ("spec/spirv/signatures/images.spec", 37), text: "the dimension of `sampled image` must be 2D, Cube or Rect", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D658: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 36), text: "`mode` must be a 32-bit integer", shown: &[Shown { name: "mode", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D659: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 36), text: "the value of `mode` must be at least 0", shown: &[Shown { name: "mode", at: At::Operand(3), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D660: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 36), text: "the value of `mode` must be at most 3", shown: &[Shown { name: "mode", at: At::Operand(3), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D661: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 39), text: "`MS` of `sampled image` must be 0", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D662: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 41), text: "the dimension of `sampled image` must be 1D, 2D, 3D or Rect", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D663: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 41), text: "`Arrayed` of `sampled image` must be 0", shown: &[Shown { name: "sampled_image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D664: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 43), text: "`texel` must be an integer or float scalar or vector", shown: &[Shown { name: "texel", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D665: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 45), text: "the dimension of `image` must not be TileImageDataEXT", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D666: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 45), text: "`Sampled` of `image` must be other than 1", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D667: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 47), text: "the dimension of `image` must not be SubpassData", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D668: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 52), text: "`image` must be an OpTypePointer", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D669: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 52), text: "the pointee type of `image` must be an OpTypeImage", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D670: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 54), text: "`image type` must come from OpTypeImage", shown: &[Shown { name: "image_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D671: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 55), text: "`image` must be a value", shown: &[Shown { name: "image", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D672: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 55), text: "`image` must be an untyped pointer", shown: &[Shown { name: "image", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D673: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 57), text: "the storage class of the result must be Image", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D674: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 58), text: "`coordinate` must be a value", shown: &[Shown { name: "coordinate", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D675: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 58), text: "`coordinate` must be a 32-bit integer scalar or vector", shown: &[Shown { name: "coordinate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D676: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 59), text: "`sample` must be a value", shown: &[Shown { name: "sample", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D677: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 59), text: "`sample` must be an integer", shown: &[Shown { name: "sample", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D678: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 58), text: "`coordinate` must be a value", shown: &[Shown { name: "coordinate", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D679: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 58), text: "`coordinate` must be a 32-bit integer scalar or vector", shown: &[Shown { name: "coordinate", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D680: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 59), text: "`sample` must be a value", shown: &[Shown { name: "sample", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D681: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 59), text: "`sample` must be an integer", shown: &[Shown { name: "sample", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D682: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 10697, row: ("spec/spirv/signatures/images.spec", 63), text: "a tile attachment cannot be asked about", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D683: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 66), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D684: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 67), text: "`level of detail` must be a 32-bit integer", shown: &[Shown { name: "level_of_detail", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D685: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 69), text: "the result must be an integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D686: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 71), text: "the result must be a float vector of 2 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D687: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 73), text: "`image` must be a 1D, 2D, 3D or Cube image", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D688: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 75), text: "`MS` of `image` must be 0", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D689: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 4659, row: ("spec/spirv/signatures/images.spec", 77), text: "`Sampled` of `image` must be 1 if the client is Vulkan", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D690: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 79), text: "the image must have a size, and no levels of detail", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D691: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 82), text: "the dimension of `image` must be 2D", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D692: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 82), text: "`MS` of `image` must be 1", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D693: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 84), text: "the dimension of `image` must not be TileImageDataEXT", shown: &[Shown { name: "image", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D694: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 89), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D695: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 90), text: "`resident code` must be an integer", shown: &[Shown { name: "resident_code", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D696: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 92), text: "the result must be an integer or float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D697: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 93), text: "the dimension of `attachment` must be TileImageDataEXT", shown: &[Shown { name: "attachment", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D698: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 96), text: "the result must be a 32-bit float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D699: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 98), text: "the result must be a 32-bit integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D700: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 100), text: "`sample` must be a 32-bit integer", shown: &[Shown { name: "sample", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D701: Demand = Demand { rule: &rules::INSTRUCTIONS_IMAGE, vuid: 0, row: ("spec/spirv/signatures/images.spec", 100), text: "`sample` must be a 32-bit integer", shown: &[Shown { name: "sample", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D702: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 5), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D703: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 5), text: "`predicate` must be a Boolean", shown: &[Shown { name: "predicate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D704: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 7), text: "the result must be a Boolean scalar or vector or an integer or float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D705: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 8), text: "`value` must have the type of the result", shown: &[Shown { name: "value", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D706: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 10), text: "the result must be a float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D707: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 11), text: "`x` must have the type of the result", shown: &[Shown { name: "x", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D708: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 13), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D709: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 14), text: "`x` must have the type of the result", shown: &[Shown { name: "x", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D710: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 16), text: "the result must be an OpTypeEvent", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D711: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 16), text: "`event` must be an OpTypeEvent", shown: &[Shown { name: "event", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D712: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 17), text: "`destination` must be an OpTypePointer", shown: &[Shown { name: "destination", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D713: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 17), text: "the storage class of `destination` must be Workgroup or CrossWorkgroup", shown: &[Shown { name: "destination", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D714: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 17), text: "the pointee type of `destination` must be an integer or float scalar or vector", shown: &[Shown { name: "destination", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D715: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 18), text: "the storage class of `source` must be Workgroup or CrossWorkgroup", shown: &[Shown { name: "source", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D716: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 18), text: "the storage class of `source` must be other than the storage class of `destination`", shown: &[Shown { name: "source", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "destination", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D717: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 18), text: "the pointee type of `source` must be the pointee type of `destination`", shown: &[Shown { name: "source", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "destination", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D718: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 20), text: "a count of elements has 64 bits under Physical64 addressing, and otherwise 32", shown: &[Shown { name: "num_elements", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D719: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 20), text: "a count of elements has 64 bits under Physical64 addressing, and otherwise 32", shown: &[Shown { name: "stride", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D720: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 23), text: "`num events` must be a 32-bit integer", shown: &[Shown { name: "num_events", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D721: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 24), text: "`events list` must be an OpTypePointer", shown: &[Shown { name: "events_list", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D722: Demand = Demand { rule: &rules::INSTRUCTIONS_GROUP, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 24), text: "the pointee type of `events list` must be an OpTypeEvent", shown: &[Shown { name: "events_list", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D723: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 29), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D724: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 29), text: "`predicate` must be a Boolean", shown: &[Shown { name: "predicate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D725: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 31), text: "`value` must be a Boolean scalar or vector, an integer scalar or vector or an IEEE float scalar or vector", shown: &[Shown { name: "value", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D726: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 34), text: "the result must be a Boolean scalar or vector, an integer scalar or vector or an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D727: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 35), text: "`value` must have the type of the result", shown: &[Shown { name: "value", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D728: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 36), text: "`invocation` must be an unsigned integer", shown: &[Shown { name: "invocation", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D729: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 38), text: "`invocation` must be a constant if the version of SPIR-V is below 1.5", shown: &[Shown { name: "invocation", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D730: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 40), text: "`direction` must be a constant", shown: &[Shown { name: "direction", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D731: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 42), text: "`cluster size` must be an unsigned integer", shown: &[Shown { name: "cluster_size", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D732: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 42), text: "`cluster size` must be a constant", shown: &[Shown { name: "cluster_size", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D733: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 45), text: "the result must be an unsigned integer vector of 4 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D734: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 46), text: "`predicate` must be a Boolean", shown: &[Shown { name: "predicate", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D735: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 48), text: "the result must be an unsigned integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D736: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 50), text: "`value` must be an unsigned integer vector of 4 components", shown: &[Shown { name: "value", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D737: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 51), text: "`index` must be an unsigned integer", shown: &[Shown { name: "index", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D738: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 50), text: "`value` must be an unsigned integer vector of 4 components", shown: &[Shown { name: "value", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D739: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 4685, row: ("spec/spirv/signatures/parallel.spec", 52), text: "`operation` must be Reduce, InclusiveScan or ExclusiveScan if the client is Vulkan", shown: &[Shown { name: "operation", at: At::Operand(1), aspect: Aspect::Literal(Kind::GroupOperation) }], help: None, is_tolerated: false };
static D740: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 54), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D741: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 56), text: "the result must be a float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D742: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 58), text: "the result must be a Boolean scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D743: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 60), text: "the result must be an unsigned integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D744: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 62), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D745: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 65), text: "`value` must have the type of the result", shown: &[Shown { name: "value", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D746: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 66), text: "this operation needs a cluster size or a ballot", shown: &[], help: None, is_tolerated: false };
static D747: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 68), text: "`cluster` must be an integer vector of 4 components if `operation` is PartitionedReduceEXT, PartitionedInclusiveScanEXT or PartitionedExclusiveScanEXT", shown: &[Shown { name: "cluster", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D748: Demand = Demand { rule: &rules::INSTRUCTIONS_NON_UNIFORM, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 69), text: "a cluster size is an unsigned integer constant", shown: &[Shown { name: "cluster", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D749: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 73), text: "the result must be a 32-bit integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D750: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 75), text: "the result must be an OpTypeReserveId", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D751: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 77), text: "`pipe` must be an OpTypePipe", shown: &[Shown { name: "pipe", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D752: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 78), text: "`pointer` must be an OpTypePointer", shown: &[Shown { name: "pointer", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D753: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 78), text: "the storage class of `pointer` must be Generic", shown: &[Shown { name: "pointer", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D754: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet size` must be a 32-bit integer", shown: &[Shown { name: "packet_size", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D755: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet alignment` must be a 32-bit integer", shown: &[Shown { name: "packet_alignment", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D756: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 78), text: "`pointer` must be an OpTypePointer", shown: &[Shown { name: "pointer", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D757: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 78), text: "the storage class of `pointer` must be Generic", shown: &[Shown { name: "pointer", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D758: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 79), text: "`reserve id` must be an OpTypeReserveId", shown: &[Shown { name: "reserve_id", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D759: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`index` must be a 32-bit integer", shown: &[Shown { name: "index", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D760: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet size` must be a 32-bit integer", shown: &[Shown { name: "packet_size", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D761: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet alignment` must be a 32-bit integer", shown: &[Shown { name: "packet_alignment", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D762: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`num packets` must be a 32-bit integer", shown: &[Shown { name: "num_packets", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D763: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 79), text: "`reserve id` must be an OpTypeReserveId", shown: &[Shown { name: "reserve_id", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D764: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet size` must be a 32-bit integer", shown: &[Shown { name: "packet_size", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D765: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet alignment` must be a 32-bit integer", shown: &[Shown { name: "packet_alignment", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D766: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 77), text: "`pipe` must be an OpTypePipe", shown: &[Shown { name: "pipe", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D767: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`num packets` must be a 32-bit integer", shown: &[Shown { name: "num_packets", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D768: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet size` must be a 32-bit integer", shown: &[Shown { name: "packet_size", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D769: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 80), text: "`packet alignment` must be a 32-bit integer", shown: &[Shown { name: "packet_alignment", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D770: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 79), text: "`reserve id` must be an OpTypeReserveId", shown: &[Shown { name: "reserve_id", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D771: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 82), text: "the access qualifier of `pipe` must be ReadOnly", shown: &[Shown { name: "pipe", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D772: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 82), text: "the access qualifier of `pipe` must be ReadOnly", shown: &[Shown { name: "pipe", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D773: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 84), text: "the access qualifier of `pipe` must be WriteOnly", shown: &[Shown { name: "pipe", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D774: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 84), text: "the access qualifier of `pipe` must be WriteOnly", shown: &[Shown { name: "pipe", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D775: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 86), text: "the access qualifier of `pipe` must be ReadOnly or WriteOnly", shown: &[Shown { name: "pipe", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D776: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 88), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D777: Demand = Demand { rule: &rules::INSTRUCTIONS_PIPE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 90), text: "the result must be an OpTypePipe", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D778: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 94), text: "`stream` must be an integer", shown: &[Shown { name: "stream", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D779: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 94), text: "`stream` must be a constant", shown: &[Shown { name: "stream", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D780: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 96), text: "`group count x` must be a 32-bit unsigned integer", shown: &[Shown { name: "group_count_x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D781: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 96), text: "`group count y` must be a 32-bit unsigned integer", shown: &[Shown { name: "group_count_y", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D782: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 96), text: "`group count z` must be a 32-bit unsigned integer", shown: &[Shown { name: "group_count_z", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D783: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 97), text: "`payload` must come from OpVariable", shown: &[Shown { name: "payload", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D784: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 97), text: "the storage class of `payload` must be TaskPayloadWorkgroupEXT", shown: &[Shown { name: "payload", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D785: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 96), text: "`vertex count` must be a 32-bit unsigned integer", shown: &[Shown { name: "vertex_count", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D786: Demand = Demand { rule: &rules::INSTRUCTIONS_PRIMITIVE, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 96), text: "`primitive count` must be a 32-bit unsigned integer", shown: &[Shown { name: "primitive_count", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D787: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 101), text: "`accel` must be an OpTypeAccelerationStructureKHR", shown: &[Shown { name: "accel", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D788: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 102), text: "`ray flags` must be a 32-bit integer", shown: &[Shown { name: "ray_flags", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D789: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 102), text: "`cull mask` must be a 32-bit integer", shown: &[Shown { name: "cull_mask", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D790: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 102), text: "`sbt offset` must be a 32-bit integer", shown: &[Shown { name: "sbt_offset", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D791: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 102), text: "`sbt stride` must be a 32-bit integer", shown: &[Shown { name: "sbt_stride", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D792: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 102), text: "`miss index` must be a 32-bit integer", shown: &[Shown { name: "miss_index", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D793: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 103), text: "`ray origin` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_origin", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D794: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 103), text: "`ray direction` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_direction", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D795: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 104), text: "`ray tmin` must be a 32-bit float", shown: &[Shown { name: "ray_tmin", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D796: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 104), text: "`ray tmax` must be a 32-bit float", shown: &[Shown { name: "ray_tmax", at: At::Operand(9), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D797: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 105), text: "`payload` must be a ray payload variable", shown: &[Shown { name: "payload", at: At::Operand(10), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D798: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 107), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D799: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 108), text: "`hit` must be a 32-bit float", shown: &[Shown { name: "hit", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D800: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 109), text: "`hit kind` must be a 32-bit unsigned integer", shown: &[Shown { name: "hit_kind", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D801: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 111), text: "`sbt index` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_index", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D802: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 112), text: "`callable data` must come from OpVariable", shown: &[Shown { name: "callable_data", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D803: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_TRACING, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 112), text: "the storage class of `callable data` must be CallableDataKHR or IncomingCallableDataKHR", shown: &[Shown { name: "callable_data", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D804: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 116), text: "`query` must come from OpVariable, OpFunctionParameter, OpAccessChain or OpInBoundsAccessChain", shown: &[Shown { name: "query", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D805: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 116), text: "the pointee type of `query` must be an OpTypeRayQueryKHR", shown: &[Shown { name: "query", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D806: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 118), text: "`accel` must be an OpTypeAccelerationStructureKHR", shown: &[Shown { name: "accel", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D807: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 119), text: "`ray flags` must be a 32-bit integer", shown: &[Shown { name: "ray_flags", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D808: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 119), text: "`cull mask` must be a 32-bit integer", shown: &[Shown { name: "cull_mask", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D809: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 120), text: "`ray origin` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_origin", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D810: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 120), text: "`ray direction` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_direction", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D811: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 121), text: "`ray t min` must be a 32-bit float", shown: &[Shown { name: "ray_t_min", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D812: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 121), text: "`ray t max` must be a 32-bit float", shown: &[Shown { name: "ray_t_max", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D813: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 121), text: "`hit t` must be a 32-bit float", shown: &[Shown { name: "hit_t", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D814: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 117), text: "`intersection` must be a 32-bit integer", shown: &[Shown { name: "intersection", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D815: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 117), text: "`intersection` must be a constant", shown: &[Shown { name: "intersection", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D816: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 123), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D817: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 125), text: "the result must be a 32-bit float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D818: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 127), text: "the result must be a 32-bit integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D819: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 129), text: "the result must be a 32-bit float vector of 3 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D820: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 131), text: "the result must be a 32-bit float vector of 2 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D821: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 133), text: "the result must be a matrix of 4 columns of three 32-bit floats", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D822: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 135), text: "the result must be an OpTypeArray", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D823: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 135), text: "the length of the result must be 2", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D824: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 135), text: "the element type of the result must be a float vector of 3 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D825: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 137), text: "the result must be an OpTypeArray", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D826: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 137), text: "the length of the result must be 2", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D827: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 137), text: "the element type of the result must be a float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D828: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 139), text: "the result must be an OpTypeArray", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D829: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 139), text: "the length of the result must be 3", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D830: Demand = Demand { rule: &rules::INSTRUCTIONS_RAY_QUERY, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 139), text: "the element type of the result must be a 32-bit float vector of 3 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D831: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 143), text: "the pointee type of `hit object` must be an OpTypeHitObjectNV", shown: &[Shown { name: "hit_object", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D832: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 145), text: "the pointee type of `hit object` must be an OpTypeHitObjectEXT", shown: &[Shown { name: "hit_object", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D833: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 147), text: "`acceleration structure` must be an OpTypeAccelerationStructureKHR", shown: &[Shown { name: "acceleration_structure", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D834: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`ray flags` must be a 32-bit integer", shown: &[Shown { name: "ray_flags", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D835: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`cullmask` must be a 32-bit unsigned integer", shown: &[Shown { name: "cullmask", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D836: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`miss index` must be a 32-bit unsigned integer", shown: &[Shown { name: "miss_index", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D837: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`sbt record offset` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_record_offset", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D838: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`sbt record stride` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_record_stride", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D839: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`origin` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "origin", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D840: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`direction` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "direction", at: At::Operand(9), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D841: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`t min` must be a 32-bit float", shown: &[Shown { name: "t_min", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D842: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`t max` must be a 32-bit float", shown: &[Shown { name: "t_max", at: At::Operand(10), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D843: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`time` must be a 32-bit float", shown: &[Shown { name: "time", at: At::Operand(11), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D844: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 152), text: "`payload` must be a ray payload variable", shown: &[Shown { name: "payload", at: At::Operand(12), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D845: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 152), text: "`payload` must be a ray payload variable", shown: &[Shown { name: "payload", at: At::Operand(11), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D846: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`instance id` must be a 32-bit integer", shown: &[Shown { name: "instance_id", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D847: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`primitive id` must be a 32-bit integer", shown: &[Shown { name: "primitive_id", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D848: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`geometry index` must be a 32-bit integer", shown: &[Shown { name: "geometry_index", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D849: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`hit kind` must be a 32-bit unsigned integer", shown: &[Shown { name: "hit_kind", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D850: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`sbt record offset` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_record_offset", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D851: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`sbt record stride` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_record_stride", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D852: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`origin` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "origin", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D853: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`direction` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "direction", at: At::Operand(10), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D854: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`t min` must be a 32-bit float", shown: &[Shown { name: "t_min", at: At::Operand(9), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D855: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`t max` must be a 32-bit float", shown: &[Shown { name: "t_max", at: At::Operand(11), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D856: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`sbt index` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_index", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D857: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`origin` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "origin", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D858: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`direction` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "direction", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D859: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`t min` must be a 32-bit float", shown: &[Shown { name: "t_min", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D860: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`t max` must be a 32-bit float", shown: &[Shown { name: "t_max", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D861: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 152), text: "`payload` must be a ray payload variable", shown: &[Shown { name: "payload", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D862: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`hint` must be a 32-bit integer", shown: &[Shown { name: "hint", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D863: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`bits` must be a 32-bit integer", shown: &[Shown { name: "bits", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D864: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 153), text: "`bits` must be given if `hint` is given", shown: &[], help: None, is_tolerated: false };
static D865: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`hint` must be a 32-bit integer", shown: &[Shown { name: "hint", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D866: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`bits` must be a 32-bit integer", shown: &[Shown { name: "bits", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D867: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`hit kind` must be a 32-bit unsigned integer", shown: &[Shown { name: "hit_kind", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D868: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`ray flags` must be a 32-bit integer", shown: &[Shown { name: "ray_flags", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D869: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`miss index` must be a 32-bit unsigned integer", shown: &[Shown { name: "miss_index", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D870: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`ray origin` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_origin", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D871: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`ray direction` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_direction", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D872: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`ray tmin` must be a 32-bit float", shown: &[Shown { name: "ray_tmin", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D873: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`ray tmax` must be a 32-bit float", shown: &[Shown { name: "ray_tmax", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D874: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`current time` must be a 32-bit float", shown: &[Shown { name: "current_time", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D875: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`hint` must be a 32-bit integer", shown: &[Shown { name: "hint", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D876: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`bits` must be a 32-bit integer", shown: &[Shown { name: "bits", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D877: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`hint` must be a 32-bit integer", shown: &[Shown { name: "hint", at: At::Operand(12), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D878: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`bits` must be a 32-bit integer", shown: &[Shown { name: "bits", at: At::Operand(13), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D879: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`cull mask` must be a 32-bit unsigned integer", shown: &[Shown { name: "cull_mask", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D880: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`sbt offset` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_offset", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D881: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 149), text: "`sbt stride` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_stride", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D882: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`ray origin` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_origin", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D883: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 150), text: "`ray direction` must be a 32-bit float vector of 3 components", shown: &[Shown { name: "ray_direction", at: At::Operand(9), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D884: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`ray tmin` must be a 32-bit float", shown: &[Shown { name: "ray_tmin", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D885: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`ray tmax` must be a 32-bit float", shown: &[Shown { name: "ray_tmax", at: At::Operand(10), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D886: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`hint` must be a 32-bit integer", shown: &[Shown { name: "hint", at: At::Operand(13), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D887: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 148), text: "`bits` must be a 32-bit integer", shown: &[Shown { name: "bits", at: At::Operand(14), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D888: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 151), text: "`current time` must be a 32-bit float", shown: &[Shown { name: "current_time", at: At::Operand(11), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D889: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 155), text: "`hit object attributes` must come from OpVariable", shown: &[Shown { name: "hit_object_attributes", at: At::Operand(12), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D890: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 155), text: "the storage class of `hit object attributes` must be HitObjectAttributeNV or HitObjectAttributeEXT", shown: &[Shown { name: "hit_object_attributes", at: At::Operand(12), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D891: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 155), text: "`hit object attributes` must come from OpVariable", shown: &[Shown { name: "hit_object_attributes", at: At::Operand(11), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D892: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 155), text: "the storage class of `hit object attributes` must be HitObjectAttributeNV or HitObjectAttributeEXT", shown: &[Shown { name: "hit_object_attributes", at: At::Operand(11), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D893: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 156), text: "`sbt record index` must be a 32-bit unsigned integer", shown: &[Shown { name: "sbt_record_index", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D894: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 158), text: "the storage class of `payload` must be RayPayloadKHR", shown: &[Shown { name: "payload", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D895: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 160), text: "`hit object attribute` must come from OpVariable", shown: &[Shown { name: "hit_object_attribute", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D896: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 160), text: "the storage class of `hit object attribute` must be HitObjectAttributeNV", shown: &[Shown { name: "hit_object_attribute", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D897: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 162), text: "the pointee type of `ray query` must be an OpTypeRayQueryKHR", shown: &[Shown { name: "ray_query", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D898: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 162), text: "the module must have the capability RayQueryKHR", shown: &[], help: None, is_tolerated: false };
static D899: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 163), text: "`sbt record index` must be a 32-bit integer", shown: &[Shown { name: "sbt_record_index", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D900: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 164), text: "`hit object attributes` must come from OpVariable", shown: &[Shown { name: "hit_object_attributes", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D901: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 164), text: "the storage class of `hit object attributes` must be HitObjectAttributeEXT", shown: &[Shown { name: "hit_object_attributes", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D902: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 163), text: "`sbt record index` must be a 32-bit integer", shown: &[Shown { name: "sbt_record_index", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D903: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 164), text: "`hit object attribute` must come from OpVariable", shown: &[Shown { name: "hit_object_attribute", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D904: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 164), text: "the storage class of `hit object attribute` must be HitObjectAttributeEXT", shown: &[Shown { name: "hit_object_attribute", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D905: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 166), text: "the result must be a Boolean", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D906: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 168), text: "the result must be a 32-bit integer vector of 2 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D907: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 171), text: "the result must be a 32-bit integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D908: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 173), text: "the result must be a 32-bit float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D909: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 175), text: "the result must be a matrix of 4 columns of three 32-bit floats", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D910: Demand = Demand { rule: &rules::INSTRUCTIONS_HIT_OBJECT, vuid: 0, row: ("spec/spirv/signatures/parallel.spec", 177), text: "the result must be a 32-bit float vector of 3 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D911: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 11), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D912: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 12), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D913: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 12), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D914: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 12), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D915: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 14), text: "the result must be a 16-bit IEEE float scalar or vector or a 32-bit IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D916: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 15), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D917: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 15), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D918: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 17), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D919: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 18), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D920: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 18), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D921: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 18), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D922: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 18), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D923: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 18), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D924: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 18), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D925: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 20), text: "the bit width of the result must be 32", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D926: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 22), text: "this instruction is reserved", shown: &[], help: None, is_tolerated: false };
static D927: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 24), text: "the result must be an IEEE float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D928: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 25), text: "`x` must be an OpTypeMatrix", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D929: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 25), text: "the row count of `x` must be the column count of `x`", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D930: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 25), text: "the component type of `x` must be the type of the result", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D931: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 27), text: "the result must be an OpTypeMatrix", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D932: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 27), text: "the row count of the result must be the column count of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D933: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 28), text: "`x` must have the type of the result", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D934: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 30), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D935: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 31), text: "`x` must have the type of the result", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D936: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 33), text: "the pointee type of `whole` must be the type of the result", shown: &[Shown { name: "whole", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D937: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 35), text: "the component count of the pointee type of `exponent` must be the component count of the result", shown: &[Shown { name: "exponent", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D938: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 35), text: "the pointee type of `exponent` must be a 32-bit integer scalar or vector, or the pointee type of `exponent` must be a 16-bit integer scalar or vector and the module must have the extension SPV_AMD_gpu_shader_int16", shown: &[Shown { name: "exponent", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D939: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 38), text: "`exponent` must be an integer scalar or vector", shown: &[Shown { name: "exponent", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D940: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 38), text: "the component count of `exponent` must be the component count of the result", shown: &[Shown { name: "exponent", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D941: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 40), text: "`n` must have the type of the result", shown: &[Shown { name: "n", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D942: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 41), text: "`eta` must be an IEEE float", shown: &[Shown { name: "eta", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D943: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 43), text: "the result must be an OpTypeStruct", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D944: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 43), text: "the member count of the result must be 2", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D945: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 43), text: "the first member of the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D946: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 44), text: "`x` must have the first member of the result", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D947: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 46), text: "the second member of the result must be the first member of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D948: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 48), text: "the component count of the second member of the result must be the component count of the first member of the result", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D949: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 48), text: "the second member of the result must be a 32-bit integer scalar or vector, or the second member of the result must be a 16-bit integer scalar or vector and the module must have the extension SPV_AMD_gpu_shader_int16", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D950: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 51), text: "the result must be a 32-bit integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D951: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 53), text: "each operand must be a 32-bit float vector of 4 components", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D952: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 55), text: "each operand must be a 32-bit float vector of 2 components", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D953: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 57), text: "the result must be a 64-bit float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D954: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 58), text: "each operand must be a 32-bit integer vector of 2 components", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D955: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 60), text: "the result must be a 32-bit float vector of 4 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D956: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 62), text: "the result must be a 32-bit float vector of 2 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D957: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 64), text: "each operand must be a 32-bit integer", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D958: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 66), text: "the result must be a 32-bit integer vector of 2 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D959: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 67), text: "each operand must be a 64-bit float", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D960: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 69), text: "the result must be an IEEE float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D961: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 70), text: "each operand must be a float scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D962: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 70), text: "the component type of each operand must be the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D963: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 70), text: "the component count of each operand must be the component count of `point`", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D964: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 70), text: "each operand must be a float scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D965: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 70), text: "the component type of each operand must be the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D966: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 70), text: "the component count of each operand must be the component count of `point`", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "point", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D967: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 72), text: "the result must be an IEEE float vector of 3 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D968: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 73), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D969: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 73), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D970: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 75), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D971: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 75), text: "the result must be of 32 bits, or of 16 with SPV_AMD_gpu_shader_half_float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D972: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 75), text: "the module must have the capability InterpolationFunction", shown: &[], help: None, is_tolerated: false };
static D973: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 76), text: "`sample` must be a 32-bit integer", shown: &[Shown { name: "sample", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D974: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 77), text: "`offset` must be an IEEE float vector of 2 components", shown: &[Shown { name: "offset", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D975: Demand = Demand { rule: &rules::INSTRUCTIONS_GLSL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 77), text: "`offset` must be of 32 bits, or of 16 with SPV_AMD_gpu_shader_half_float", shown: &[Shown { name: "offset", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D976: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 84), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D977: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 84), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D978: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 85), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D979: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 85), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D980: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 85), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D981: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 87), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D982: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 87), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D983: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 88), text: "`x` must have the type of the result", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D984: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 90), text: "`output` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "output", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D985: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 90), text: "`output` must be an untyped pointer, or the pointee type of `output` must be the type of the result", shown: &[Shown { name: "output", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D986: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 92), text: "`y` must have the type of the result", shown: &[Shown { name: "y", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D987: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 94), text: "`exp` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "exp", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D988: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 94), text: "`exp` must be an untyped pointer, or the pointee type of `exp` must be a 32-bit integer scalar or vector and the component count of the pointee type of `exp` must be the component count of the result", shown: &[Shown { name: "exp", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D989: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 94), text: "`signp` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "signp", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D990: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 94), text: "`signp` must be an untyped pointer, or the pointee type of `signp` must be a 32-bit integer scalar or vector and the component count of the pointee type of `signp` must be the component count of the result", shown: &[Shown { name: "signp", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D991: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 94), text: "`quo` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "quo", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D992: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 94), text: "`quo` must be an untyped pointer, or the pointee type of `quo` must be a 32-bit integer scalar or vector and the component count of the pointee type of `quo` must be the component count of the result", shown: &[Shown { name: "quo", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D993: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 96), text: "`exponent` must be a 32-bit integer scalar or vector", shown: &[Shown { name: "exponent", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D994: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 96), text: "the component count of `exponent` must be the component count of the result", shown: &[Shown { name: "exponent", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D995: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 98), text: "the result must be a 32-bit integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D996: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 98), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D997: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 99), text: "`x` must be an IEEE float scalar or vector", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D998: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 99), text: "the component count of `x` must be the component count of the result", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D999: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 101), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1000: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 101), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1001: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 102), text: "each operand must be an integer scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1002: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 102), text: "each operand must be of the result's component count and bit width", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1003: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 104), text: "the result must be an integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1004: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 104), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1005: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 105), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1006: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 105), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1007: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 105), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1008: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 107), text: "the bit width of the result must be 32", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1009: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 109), text: "the result must be a 16-bit integer scalar or vector, a 32-bit integer scalar or vector or a 64-bit integer scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1010: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 109), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1011: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 110), text: "the component count of `high` must be the component count of the result", shown: &[Shown { name: "high", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1012: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 111), text: "each operand must be half as wide as the result", shown: &[Shown { name: "high", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1013: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 113), text: "`low` must have the type of `high`", shown: &[Shown { name: "low", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "high", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1014: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 115), text: "the result must be an IEEE float vector of 3 components or an IEEE float vector of 4 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1015: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 116), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1016: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 116), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1017: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 118), text: "the result must be an IEEE float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1018: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "each operand must be a float scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1019: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "the component count of each operand must be 1, 2, 3 or 4", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1020: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "the component type of each operand must be the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1021: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "each operand must have the type of `point`", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1022: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "each operand must be a float scalar or vector", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1023: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "the component count of each operand must be 1, 2, 3 or 4", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1024: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "the component type of each operand must be the type of the result", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1025: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 119), text: "each operand must have the type of `point`", shown: &[Shown { name: "operand", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "point", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1026: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 121), text: "the result must be an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1027: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 121), text: "the component count of the result must be 1, 2, 3 or 4", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1028: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 122), text: "each operand must have the type of the result", shown: &[Shown { name: "operand", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1029: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 124), text: "the result must be an integer scalar or vector or an IEEE float scalar or vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1030: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 124), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1031: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 125), text: "`a` must have the type of the result", shown: &[Shown { name: "a", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1032: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 125), text: "`b` must have the type of the result", shown: &[Shown { name: "b", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1033: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 127), text: "`c` must have the type of the result", shown: &[Shown { name: "c", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1034: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 129), text: "`c` must be an integer scalar or vector", shown: &[Shown { name: "c", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1035: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 129), text: "`c` must be of the result's component count and bit width", shown: &[Shown { name: "c", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1036: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 131), text: "the result must be an integer vector or an IEEE float vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1037: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 131), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1038: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 131), text: "the component count of the result must be `n`", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "n", at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D1039: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 132), text: "`p` must be a pointer into UniformConstant, Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "p", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1040: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 132), text: "the pointee type of `p` must be the component type of the result", shown: &[Shown { name: "p", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1041: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 134), text: "`data` must be an integer vector or an IEEE float vector", shown: &[Shown { name: "data", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1042: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 134), text: "`data` must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "data", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1043: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 135), text: "`p` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "p", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1044: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 135), text: "the pointee type of `p` must be the component type of `data`", shown: &[Shown { name: "p", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "data", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1045: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 137), text: "the result must be an IEEE float", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1046: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 139), text: "the result must be an IEEE float vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1047: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 139), text: "the result must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1048: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 139), text: "the component count of the result must be `n`", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }, Shown { name: "n", at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) }], help: None, is_tolerated: false };
static D1049: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 141), text: "`p` must be a pointer into UniformConstant, Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "p", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1050: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 141), text: "`p` must be an untyped pointer, or the pointee type of `p` must be a 16-bit float", shown: &[Shown { name: "p", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1051: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 143), text: "`p` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage", shown: &[Shown { name: "p", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1052: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 143), text: "`p` must be an untyped pointer, or the pointee type of `p` must be a 16-bit float", shown: &[Shown { name: "p", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1053: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 145), text: "`data` must be a 32-bit float or a 64-bit float", shown: &[Shown { name: "data", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1054: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 147), text: "`data` must be a 32-bit float vector or a 64-bit float vector", shown: &[Shown { name: "data", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1055: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 147), text: "`data` must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "data", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1056: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 149), text: "`offset` must be an integer as wide as a physical pointer", shown: &[Shown { name: "offset", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1057: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 149), text: "`offset` must be an integer as wide as a physical pointer", shown: &[Shown { name: "offset", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1058: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 149), text: "`num elements` must be an integer as wide as a physical pointer", shown: &[Shown { name: "num_elements", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1059: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 151), text: "the result must be an OpTypeVoid", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1060: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 153), text: "the result must be an integer vector or an IEEE float vector", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1061: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 153), text: "the component count of the result must be 2, 4, 8 or 16", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1062: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 154), text: "`x` must be an integer or float vector", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1063: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 154), text: "the component count of `x` must be 2, 4, 8 or 16", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1064: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 154), text: "the component type of `x` must be the component type of the result", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1065: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 156), text: "`shuffle mask` must be an integer vector", shown: &[Shown { name: "shuffle_mask", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1066: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 156), text: "`shuffle mask` must be of the result's component count and bit width", shown: &[Shown { name: "shuffle_mask", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1067: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 155), text: "`y` must have the type of `x`", shown: &[Shown { name: "y", at: At::Operand(1), aspect: Aspect::Type }, Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1068: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 156), text: "`shuffle mask` must be an integer vector", shown: &[Shown { name: "shuffle_mask", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1069: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 156), text: "`shuffle mask` must be of the result's component count and bit width", shown: &[Shown { name: "shuffle_mask", at: At::Operand(2), aspect: Aspect::Type }, Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1070: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 158), text: "the result must be a 32-bit integer", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1071: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 159), text: "the storage class of `format` must be UniformConstant, or `format` must be a pointer into UniformConstant, Generic, CrossWorkgroup, Workgroup or Function storage and the module must have the extension SPV_EXT_relaxed_printf_string_address_space", shown: &[Shown { name: "format", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1072: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 160), text: "`format` must be an untyped pointer, or the pointee type of `format` must be an 8-bit integer, or the pointee type of `format` must be an OpTypeArray and the element type of the pointee type of `format` must be an 8-bit integer", shown: &[Shown { name: "format", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1073: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 162), text: "the storage class of `pointer` must be CrossWorkgroup", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1074: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 162), text: "the pointee type of `pointer` must be an integer or float scalar or vector", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1075: Demand = Demand { rule: &rules::INSTRUCTIONS_OPENCL, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 162), text: "the pointee type of `pointer` must be of 1, 2, 3, 4, 8 or 16 components", shown: &[Shown { name: "pointer", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1076: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 169), text: "`source` must come from DebugSource", shown: &[Shown { name: "source", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1077: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`name` must come from OpString", shown: &[Shown { name: "name", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1078: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`linkage name` must come from OpString", shown: &[Shown { name: "linkage_name", at: At::Operand(6), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1079: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 169), text: "`source` must come from DebugSource", shown: &[Shown { name: "source", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1080: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 176), text: "`static member declaration` must come from DebugTypeMember", shown: &[Shown { name: "static_member_declaration", at: At::Operand(9), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1081: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 175), text: "`declaration` must come from DebugFunctionDeclaration", shown: &[Shown { name: "declaration", at: At::Operand(10), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1082: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`name` must come from OpString", shown: &[Shown { name: "name", at: At::Operand(4), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1083: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 169), text: "`source` must come from DebugSource", shown: &[Shown { name: "source", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1084: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 172), text: "`inlined at` must come from DebugInlinedAt", shown: &[Shown { name: "inlined_at", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1085: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 172), text: "`inlined` must come from DebugInlinedAt", shown: &[Shown { name: "inlined", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1086: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 173), text: "`local variable` must come from DebugLocalVariable", shown: &[Shown { name: "local_variable", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1087: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 174), text: "`expression` must come from DebugExpression", shown: &[Shown { name: "expression", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1088: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`file` must come from OpString", shown: &[Shown { name: "file", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1089: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`text` must come from OpString", shown: &[Shown { name: "text", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1090: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`version` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "version", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1091: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`dwarf version` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "dwarf_version", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1092: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`language` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "language", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1093: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`encoding` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "encoding", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1094: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`fp encoding` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "fp_encoding", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1095: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`storage class` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "storage_class", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1096: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`type qualifier` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "type_qualifier", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1097: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`line` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "line", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1098: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`column` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "column", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1099: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`line` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "line", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1100: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`column` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "column", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1101: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`scope line` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "scope_line", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1102: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 175), text: "`declaration` must come from DebugFunctionDeclaration", shown: &[Shown { name: "declaration", at: At::Operand(9), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1103: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`line` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "line", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1104: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`column` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "column", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1105: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`line` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "line", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1106: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`arg number` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "arg_number", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1107: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 170), text: "`op code` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "op_code", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1108: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`text` must come from OpString", shown: &[Shown { name: "text", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1109: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`line start` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "line_start", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1110: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`line end` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "line_end", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1111: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`column start` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "column_start", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1112: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 171), text: "`column end` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "column_end", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1113: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`identifier` must come from OpString", shown: &[Shown { name: "identifier", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1114: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`path` must come from OpString", shown: &[Shown { name: "path", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1115: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`compiler signature` must come from OpString", shown: &[Shown { name: "compiler_signature", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1116: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 168), text: "`command line arguments` must come from OpString", shown: &[Shown { name: "command_line_arguments", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1117: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 177), text: "`compilation unit` must come from DebugCompilationUnit", shown: &[Shown { name: "compilation_unit", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1118: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 179), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1119: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 179), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1120: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 179), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1121: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 179), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(7), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1122: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 179), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(8), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1123: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 179), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1124: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 179), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1125: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 182), text: "`parent` must be a compilation unit, function, block or composite", shown: &[Shown { name: "parent", at: At::Operand(5), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1126: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 182), text: "`parent` must be a compilation unit, function, block or composite", shown: &[Shown { name: "parent", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1127: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 182), text: "`scope` must be a compilation unit, function, block or composite", shown: &[Shown { name: "scope", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1128: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 182), text: "`scope` must be a compilation unit, function, block or composite", shown: &[Shown { name: "scope", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1129: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 184), text: "`size` must come from OpConstant", shown: &[Shown { name: "size", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1130: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 186), text: "`base type` must be a debug type", shown: &[Shown { name: "base_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1131: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 188), text: "`base type` must come from DebugTypeBasic", shown: &[Shown { name: "base_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1132: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 188), text: "`base type` must come from DebugTypeBasic", shown: &[Shown { name: "base_type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1133: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 188), text: "`component type` must come from DebugTypeBasic", shown: &[Shown { name: "component_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1134: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 190), text: "`count` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "count", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1135: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 190), text: "the value of `count` must be at least 1", shown: &[Shown { name: "count", at: At::Operand(1), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D1136: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 190), text: "the value of `count` must be at most 4", shown: &[Shown { name: "count", at: At::Operand(1), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D1137: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 192), text: "`column type` must come from DebugTypeVector", shown: &[Shown { name: "column_type", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1138: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 194), text: "the revision of the import must be at least 101", shown: &[], help: None, is_tolerated: false };
static D1139: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must be a 32-bit unsigned integer", shown: &[Shown { name: "size", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1140: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must come from OpConstant, OpSpecConstant or OpSpecConstantOp", shown: &[Shown { name: "size", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1141: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must be a 32-bit unsigned integer", shown: &[Shown { name: "size", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1142: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must come from OpConstant, OpSpecConstant or OpSpecConstantOp", shown: &[Shown { name: "size", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1143: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must be a 32-bit unsigned integer", shown: &[Shown { name: "size", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1144: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must come from OpConstant, OpSpecConstant or OpSpecConstantOp", shown: &[Shown { name: "size", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1145: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must be a 32-bit unsigned integer", shown: &[Shown { name: "size", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1146: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 195), text: "`size` must come from OpConstant, OpSpecConstant or OpSpecConstantOp", shown: &[Shown { name: "size", at: At::Operand(4), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1147: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 197), text: "`return type` must come from OpTypeVoid, or `return type` must be a debug type or a template parameter", shown: &[Shown { name: "return_type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1148: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 198), text: "`parameter types` must be a debug type or a template parameter", shown: &[Shown { name: "parameter_types", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1149: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 200), text: "`underlying type` must be a debug type", shown: &[Shown { name: "underlying_type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1150: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 201), text: "`size` must come from OpConstant", shown: &[Shown { name: "size", at: At::Operand(6), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1151: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 201), text: "`size` must be an integer", shown: &[Shown { name: "size", at: At::Operand(6), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1152: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 201), text: "the value of `size` must be at least 1", shown: &[Shown { name: "size", at: At::Operand(6), aspect: Aspect::Value }], help: None, is_tolerated: false };
static D1153: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 203), text: "`size` must come from OpConstant or DebugInfoNone", shown: &[Shown { name: "size", at: At::Operand(7), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1154: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 204), text: "`members` must come from DebugTypeMember, DebugFunction or DebugTypeInheritance", shown: &[Shown { name: "members", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1155: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 206), text: "`type` must be a debug type or a template parameter", shown: &[Shown { name: "type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1156: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 207), text: "`parent` must come from DebugTypeComposite", shown: &[Shown { name: "parent", at: At::Operand(5), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1157: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`offset` must come from OpConstant", shown: &[Shown { name: "offset", at: At::Operand(6), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1158: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`size` must come from OpConstant", shown: &[Shown { name: "size", at: At::Operand(7), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1159: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`value` must come from OpConstant", shown: &[Shown { name: "value", at: At::Operand(9), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1160: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 207), text: "`child` must come from DebugTypeComposite", shown: &[Shown { name: "child", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1161: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 207), text: "`parent` must come from DebugTypeComposite", shown: &[Shown { name: "parent", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1162: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`offset` must come from OpConstant", shown: &[Shown { name: "offset", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1163: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`size` must come from OpConstant", shown: &[Shown { name: "size", at: At::Operand(3), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1164: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`offset` must come from OpConstant", shown: &[Shown { name: "offset", at: At::Operand(5), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1165: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`size` must come from OpConstant", shown: &[Shown { name: "size", at: At::Operand(6), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1166: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`value` must come from OpConstant", shown: &[Shown { name: "value", at: At::Operand(8), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1167: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 207), text: "`parent` must come from DebugTypeComposite", shown: &[Shown { name: "parent", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1168: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`offset` must come from OpConstant", shown: &[Shown { name: "offset", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1169: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 208), text: "`size` must come from OpConstant", shown: &[Shown { name: "size", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1170: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 210), text: "`target` must come from DebugTypeComposite or DebugFunction", shown: &[Shown { name: "target", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1171: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 211), text: "`parameters` must be a template parameter", shown: &[Shown { name: "parameters", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1172: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 213), text: "`actual type` must be a debug type", shown: &[Shown { name: "actual_type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1173: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 214), text: "`value` must come from OpConstant or DebugInfoNone", shown: &[Shown { name: "value", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1174: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 216), text: "`type` must come from DebugTypeFunction", shown: &[Shown { name: "type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1175: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 217), text: "`function` must come from OpFunction or DebugInfoNone", shown: &[Shown { name: "function", at: At::Operand(9), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1176: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 219), text: "`described` must come from DebugFunction", shown: &[Shown { name: "described", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1177: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 220), text: "`definition` must come from OpFunction", shown: &[Shown { name: "definition", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1178: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 222), text: "`type` must be a debug type", shown: &[Shown { name: "type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1179: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 223), text: "`variable` must be a variable, a constant or DebugInfoNone", shown: &[Shown { name: "variable", at: At::Operand(7), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1180: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 227), text: "`type` must be a debug type or a template parameter", shown: &[Shown { name: "type", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1181: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 229), text: "`variable` must come from OpVariable or OpFunctionParameter", shown: &[Shown { name: "variable", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1182: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 230), text: "`indexes` must be a value", shown: &[Shown { name: "indexes", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1183: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 230), text: "`indexes` must be an integer", shown: &[Shown { name: "indexes", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1184: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 232), text: "`indexes` must come from OpConstant and `indexes` must be an integer, or `indexes` must come from DebugLocalVariable or DebugGlobalVariable", shown: &[Shown { name: "indexes", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1185: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 234), text: "`arguments` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "arguments", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1186: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 236), text: "each operand must come from DebugOperation", shown: &[Shown { name: "operand", at: At::Each, aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1187: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 244), text: "the result must be an OpTypeVoid", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1188: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 245), text: "`name` must come from OpString", shown: &[Shown { name: "name", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1189: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 246), text: "`graph` must come from OpGraphARM", shown: &[Shown { name: "graph", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1190: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 247), text: "`debug graph` must come from DebugGraph", shown: &[Shown { name: "debug_graph", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1191: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 248), text: "`index` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "index", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1192: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 256), text: "the result must be an OpTypeVoid", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1193: Demand = Demand { rule: &rules::INSTRUCTIONS_DEBUG_INFO, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 257), text: "`format` must come from OpString", shown: &[Shown { name: "format", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1194: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 261), text: "the result must be an OpTypeVoid", shown: &[Shown { name: "result", at: At::Result, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1195: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 265), text: "`name` must come from OpString", shown: &[Shown { name: "name", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1196: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 265), text: "`type name` must come from OpString", shown: &[Shown { name: "type_name", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1197: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`address qualifier` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "address_qualifier", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1198: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`access qualifier` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "access_qualifier", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1199: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`type qualifier` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "type_qualifier", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1200: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 263), text: "`decl` must come from Kernel", shown: &[Shown { name: "decl", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1201: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 264), text: "`arg info` must come from ArgumentInfo", shown: &[Shown { name: "arg_info", at: At::Operand(4), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1202: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`ordinal` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "ordinal", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1203: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`descriptor set` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "descriptor_set", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1204: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`binding` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "binding", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1205: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 264), text: "`arg info` must come from ArgumentInfo", shown: &[Shown { name: "arg_info", at: At::Operand(6), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1206: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`offset` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "offset", at: At::Operand(4), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1207: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`size` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "size", at: At::Operand(5), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1208: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`offset` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "offset", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1209: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`size` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "size", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1210: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`spec id` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "spec_id", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1211: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`elem size` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "elem_size", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1212: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`x` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "x", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1213: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`y` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "y", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1214: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`z` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "z", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1215: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`dim` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "dim", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1216: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`offset` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "offset", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1217: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`size` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "size", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1218: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 265), text: "`data` must come from OpString", shown: &[Shown { name: "data", at: At::Operand(2), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1219: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`descriptor set` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "descriptor_set", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1220: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`binding` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "binding", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1221: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`mask` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "mask", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1222: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 263), text: "`kernel` must come from Kernel", shown: &[Shown { name: "kernel", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1223: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`x` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "x", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1224: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`y` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "y", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1225: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`z` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "z", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1226: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`size` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "size", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1227: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`object offset` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "object_offset", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1228: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`pointer offset` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "pointer_offset", at: At::Operand(1), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1229: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`pointer size` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "pointer_size", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1230: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 265), text: "`format string` must come from OpString", shown: &[Shown { name: "format_string", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1231: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`printf id` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "printf_id", at: At::Operand(0), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1232: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`argument sizes` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "argument_sizes", at: At::Each, aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1233: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 266), text: "`buffer size` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "buffer_size", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1234: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 269), text: "`function` must come from OpFunction", shown: &[Shown { name: "function", at: At::Operand(0), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1235: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 270), text: "`name` must come from OpString", shown: &[Shown { name: "name", at: At::Operand(1), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1236: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 270), text: "`attributes` must come from OpString", shown: &[Shown { name: "attributes", at: At::Operand(4), aspect: Aspect::Origin }], help: None, is_tolerated: false };
static D1237: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 271), text: "the revision of the import must be at least 5", shown: &[], help: None, is_tolerated: false };
static D1238: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 271), text: "`arguments` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "arguments", at: At::Operand(2), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1239: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 271), text: "`flags` must be a 32-bit unsigned OpConstant", shown: &[Shown { name: "flags", at: At::Operand(3), aspect: Aspect::Type }], help: None, is_tolerated: false };
static D1240: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 274), text: "the revision of the import must be at least 2", shown: &[], help: None, is_tolerated: false };
static D1241: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 276), text: "the revision of the import must be at least 3", shown: &[], help: None, is_tolerated: false };
static D1242: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 278), text: "the revision of the import must be at least 4", shown: &[], help: None, is_tolerated: false };
static D1243: Demand = Demand { rule: &rules::INSTRUCTIONS_REFLECTION, vuid: 0, row: ("spec/spirv/signatures/extended.spec", 280), text: "the revision of the import must be at least 5", shown: &[], help: None, is_tolerated: false };
