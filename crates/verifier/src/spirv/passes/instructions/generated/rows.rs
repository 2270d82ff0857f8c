// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, ExecutionMode, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown, Span, Table};
use crate::spirv::check::{Check, Site};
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
1 => f25,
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
44 => f44,
45 => f45,
46 => f46,
51 => f47,
52 => f48,
54 => f49,
55 => f50,
57 => f51,
59 => f52,
60 => f53,
61 => f54,
62 => f55,
63 => f57,
64 => f58,
65 | 66 => f59,
67 => f60,
68 => f61,
69 => f62,
70 => f63,
77 => f64,
78 => f65,
79 => f66,
80 => f67,
81 => f68,
82 => f69,
83 => f70,
84 => f71,
86 => f72,
87 => f76,
88 => f77,
89 => f82,
90 => f83,
91 => f85,
92 => f86,
93 => f87,
94 => f88,
95 => f89,
96 => f90,
97 => f91,
98 => f94,
99 => f95,
100 => f96,
101 | 102 => f97,
103 => f98,
104 => f99,
105 => f100,
106 => f101,
107 => f102,
109 => f105,
110 => f106,
111 | 112 => f107,
113 => f108,
114 => f109,
115 => f110,
116 => f111,
117 => f112,
118 | 119 => f113,
120 => f114,
121 => f115,
122 => f116,
123 => f117,
124 => f118,
126 => f119,
127 => f120,
128 | 130 | 135 => f121,
129 | 131 | 136 => f123,
132 => f124,
133 => f125,
134 => f126,
137 => f127,
138 | 139 => f128,
140 | 141 => f129,
142 => f130,
143 => f131,
144 => f132,
145 => f133,
146 => f134,
147 => f135,
148 => f136,
149 | 150 | 151 => f137,
152 => f138,
154 | 155 => f139,
156 | 157 | 158 | 159 | 160 => f140,
161 | 162 | 163 | 180 | 181 | 182 | 183 | 184 | 185 | 186 | 187 | 188 | 189 | 190 | 191 => f141,
164 | 165 | 166 | 167 => f142,
168 => f143,
169 => f144,
170 | 171 | 172 | 173 | 174 | 175 | 176 | 177 | 178 | 179 => f145,
194 | 195 | 196 => f146,
197 | 198 | 199 => f147,
200 => f148,
201 => f150,
202 | 203 => f151,
204 => f152,
205 => f153,
207 | 208 | 209 | 210 | 211 | 212 | 213 | 214 | 215 => f154,
220 | 221 => f155,
224 => f158,
225 => f159,
227 => f161,
228 => f162,
229 => f164,
230 | 231 => f165,
232 | 233 => f166,
234 | 235 | 236 | 237 | 238 | 239 | 240 | 241 | 242 => f167,
245 => f168,
246 => f169,
247 => f170,
250 => f171,
251 => f172,
253 => f173,
254 => f174,
256 | 257 => f175,
259 => f176,
260 => f177,
261 | 262 => f178,
263 => f179,
264 | 267 | 268 | 270 | 271 => f180,
265 | 266 | 269 => f181,
274 => f182,
275 => f183,
276 => f184,
277 => f185,
278 => f186,
279 => f187,
280 => f188,
281 => f189,
282 => f190,
283 | 284 => f191,
285 => f192,
286 => f193,
287 => f194,
288 => f195,
297 | 298 | 302 => f196,
299 => f197,
300 => f198,
301 => f199,
303 => f200,
305 => f202,
306 => f203,
307 => f204,
308 => f205,
309 => f206,
310 => f207,
311 => f208,
312 => f209,
313 => f210,
314 => f211,
315 => f212,
316 => f213,
318 => f214,
319 => f215,
320 => f216,
321 => f217,
323 => f218,
324 => f219,
328 => f220,
329 => f221,
333 => f222,
334 | 335 => f223,
336 => f224,
337 | 365 => f226,
338 => f227,
339 => f228,
340 => f229,
341 => f230,
342 => f231,
343 | 344 => f232,
345 | 346 | 347 | 348 => f233,
349 | 351 | 353 | 356 | 359 | 360 | 361 => f235,
350 | 352 | 355 => f236,
354 | 357 => f237,
358 => f238,
362 | 363 | 364 => f239,
366 => f240,
400 => f241,
401 | 402 => f242,
403 => f243,
4160 => f244,
4161 => f245,
4162 => f246,
4163 => f247,
4164 => f248,
4165 => f249,
4166 => f250,
4181 => f251,
4182 => f252,
4183 => f253,
4184 => f254,
4185 => f255,
4190 => f256,
4195 => f257,
4417 => f258,
4418 => f259,
4419 | 4420 => f260,
4421 => f261,
4422 => f262,
4423 | 4424 => f263,
4425 => f264,
4427 => f265,
4428 | 4429 | 5110 | 5111 => f266,
4430 => f267,
4431 => f268,
4432 => f269,
4445 => f270,
4446 => f271,
4447 => f272,
4450 => f275,
4451 => f276,
4452 => f277,
4453 => f280,
4454 => f281,
4455 => f282,
4456 => f283,
4457 => f284,
4458 => f285,
4459 => f286,
4460 => f287,
4461 => f288,
4462 => f289,
4463 => f290,
4473 => f291,
4474 | 4476 => f293,
4475 => f294,
4477 | 6026 => f295,
4479 | 5345 | 6019 | 6020 | 6021 | 6022 | 6023 => f297,
4480 | 4482 | 4483 | 4500 | 4501 | 4502 | 4503 => f298,
4497 => f299,
4540 => f300,
4541 => f301,
4542 => f302,
4545 => f303,
5056 => f304,
5115 => f305,
5119 => f306,
5121 => f307,
5126 => f308,
5129 => f309,
5147 => f310,
5148 => f311,
5158 => f312,
5249 | 5250 | 5251 | 5259 => f313,
5252 | 5253 => f314,
5254 | 5255 | 5272 | 5273 | 5432 => f315,
5256 => f316,
5257 => f317,
5258 | 5267 | 5268 | 5269 | 5270 | 5271 | 5346 => f318,
5260 => f319,
5261 => f320,
5262 => f321,
5263 => f322,
5264 => f323,
5265 | 5274 | 5275 | 5433 => f324,
5266 => f325,
5276 | 5277 | 5278 | 5436 | 5437 => f326,
5279 => f327,
5280 | 5314 => f328,
5288 => f329,
5289 => f330,
5290 => f331,
5291 => f332,
5292 => f333,
5293 => f334,
5294 => f335,
5295 => f336,
5302 => f337,
5303 => f338,
5304 => f339,
5305 => f340,
5306 => f341,
5307 => f342,
5308 | 5322 | 5323 | 5324 | 5325 | 5326 | 5348 => f343,
5309 => f344,
5310 => f345,
5311 => f346,
5312 => f347,
5315 => f348,
5316 => f349,
5317 => f350,
5318 => f351,
5319 => f352,
5320 | 5333 | 5347 => f353,
5321 => f354,
5327 | 5328 | 5329 | 5330 => f355,
5331 | 5332 => f356,
5334 => f357,
5340 => f358,
5349 => f359,
5350 | 5351 | 5352 => f360,
5358 => f361,
5359 => f362,
5360 => f363,
5361 => f364,
5362 => f365,
5363 => f366,
5366 => f367,
5367 => f368,
5368 => f369,
5369 => f370,
5370 => f371,
5371 => f372,
5372 => f373,
5373 | 5374 | 5375 | 5384 => f374,
5376 => f375,
5377 => f376,
5378 | 5379 => f377,
5381 => f378,
5382 => f379,
5390 => f380,
5398 => f381,
5427 | 6027 | 6028 => f382,
5428 | 5431 | 6018 => f383,
5429 => f384,
5430 => f385,
5434 => f386,
5435 => f387,
5438 | 5439 | 6025 => f388,
5600 => f389,
5610 | 6251 | 6252 | 6253 => f390,
5614 | 5615 => f391,
5630 => f392,
5631 => f393,
6016 => f394,
6017 => f395,
6024 => f396,
6029 | 6030 => f397,
6031 | 6032 => f398,
6035 => f399,
6142 => f400,
6143 => f401,
6258 => f402,
6259 => f403,
6916 => f404,
6917 => f405,
6918 => f406,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_core(number: u32) -> bool {
matches!(number, 1 | 6 | 8 | 12 | 21 | 22 | 23 | 24 | 25 | 27 | 28 | 29 | 30 | 32 | 33 | 38 | 39 | 41 | 42 | 43 | 44 | 45 | 46 | 48 | 49 | 50 | 51 | 52 | 54 | 55 | 57 | 59 | 60 | 61 | 62 | 63 | 64 | 65 | 66 | 67 | 68 | 69 | 70 | 77 | 78 | 79 | 80 | 81 | 82 | 83 | 84 | 86 | 87 | 88 | 89 | 90 | 91 | 92 | 93 | 94 | 95 | 96 | 97 | 98 | 99 | 100 | 101 | 102 | 103 | 104 | 105 | 106 | 107 | 109 | 110 | 111 | 112 | 113 | 114 | 115 | 116 | 117 | 118 | 119 | 120 | 121 | 122 | 123 | 124 | 126 | 127 | 128 | 129 | 130 | 131 | 132 | 133 | 134 | 135 | 136 | 137 | 138 | 139 | 140 | 141 | 142 | 143 | 144 | 145 | 146 | 147 | 148 | 149 | 150 | 151 | 152 | 154 | 155 | 156 | 157 | 158 | 159 | 160 | 161 | 162 | 163 | 164 | 165 | 166 | 167 | 168 | 169 | 170 | 171 | 172 | 173 | 174 | 175 | 176 | 177 | 178 | 179 | 180 | 181 | 182 | 183 | 184 | 185 | 186 | 187 | 188 | 189 | 190 | 191 | 194 | 195 | 196 | 197 | 198 | 199 | 200 | 201 | 202 | 203 | 204 | 205 | 207 | 208 | 209 | 210 | 211 | 212 | 213 | 214 | 215 | 220 | 221 | 224 | 225 | 227 | 228 | 229 | 230 | 231 | 232 | 233 | 234 | 235 | 236 | 237 | 238 | 239 | 240 | 241 | 242 | 245 | 246 | 247 | 250 | 251 | 253 | 254 | 256 | 257 | 259 | 260 | 261 | 262 | 263 | 264 | 265 | 266 | 267 | 268 | 269 | 270 | 271 | 274 | 275 | 276 | 277 | 278 | 279 | 280 | 281 | 282 | 283 | 284 | 285 | 286 | 287 | 288 | 297 | 298 | 299 | 300 | 301 | 302 | 303 | 305 | 306 | 307 | 308 | 309 | 310 | 311 | 312 | 313 | 314 | 315 | 316 | 318 | 319 | 320 | 321 | 323 | 324 | 328 | 329 | 333 | 334 | 335 | 336 | 337 | 338 | 339 | 340 | 341 | 342 | 343 | 344 | 345 | 346 | 347 | 348 | 349 | 350 | 351 | 352 | 353 | 354 | 355 | 356 | 357 | 358 | 359 | 360 | 361 | 362 | 363 | 364 | 365 | 366 | 400 | 401 | 402 | 403 | 4160 | 4161 | 4162 | 4163 | 4164 | 4165 | 4166 | 4181 | 4182 | 4183 | 4184 | 4185 | 4190 | 4195 | 4417 | 4418 | 4419 | 4420 | 4421 | 4422 | 4423 | 4424 | 4425 | 4427 | 4428 | 4429 | 4430 | 4431 | 4432 | 4433 | 4445 | 4446 | 4447 | 4450 | 4451 | 4452 | 4453 | 4454 | 4455 | 4456 | 4457 | 4458 | 4459 | 4460 | 4461 | 4462 | 4463 | 4473 | 4474 | 4475 | 4476 | 4477 | 4479 | 4480 | 4482 | 4483 | 4497 | 4500 | 4501 | 4502 | 4503 | 4540 | 4541 | 4542 | 4545 | 5056 | 5103 | 5104 | 5110 | 5111 | 5115 | 5119 | 5121 | 5126 | 5129 | 5147 | 5148 | 5158 | 5249 | 5250 | 5251 | 5252 | 5253 | 5254 | 5255 | 5256 | 5257 | 5258 | 5259 | 5260 | 5261 | 5262 | 5263 | 5264 | 5265 | 5266 | 5267 | 5268 | 5269 | 5270 | 5271 | 5272 | 5273 | 5274 | 5275 | 5276 | 5277 | 5278 | 5279 | 5280 | 5288 | 5289 | 5290 | 5291 | 5292 | 5293 | 5294 | 5295 | 5302 | 5303 | 5304 | 5305 | 5306 | 5307 | 5308 | 5309 | 5310 | 5311 | 5312 | 5314 | 5315 | 5316 | 5317 | 5318 | 5319 | 5320 | 5321 | 5322 | 5323 | 5324 | 5325 | 5326 | 5327 | 5328 | 5329 | 5330 | 5331 | 5332 | 5333 | 5334 | 5340 | 5345 | 5346 | 5347 | 5348 | 5349 | 5350 | 5351 | 5352 | 5358 | 5359 | 5360 | 5361 | 5362 | 5363 | 5366 | 5367 | 5368 | 5369 | 5370 | 5371 | 5372 | 5373 | 5374 | 5375 | 5376 | 5377 | 5378 | 5379 | 5381 | 5382 | 5384 | 5390 | 5398 | 5427 | 5428 | 5429 | 5430 | 5431 | 5432 | 5433 | 5434 | 5435 | 5436 | 5437 | 5438 | 5439 | 5600 | 5609 | 5610 | 5614 | 5615 | 5630 | 5631 | 6016 | 6017 | 6018 | 6019 | 6020 | 6021 | 6022 | 6023 | 6024 | 6025 | 6026 | 6027 | 6028 | 6029 | 6030 | 6031 | 6032 | 6035 | 6142 | 6143 | 6251 | 6252 | 6253 | 6258 | 6259 | 6916 | 6917 | 6918)
}

#[inline]
pub const fn debug_printf(number: u32) -> Rows {
match number {
1 => f407,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_debug_printf(number: u32) -> bool {
matches!(number, 1)
}

#[inline]
pub const fn glsl(number: u32) -> Rows {
match number {
1 | 2 | 3 | 4 | 6 | 8 | 9 | 10 | 31 | 32 | 69 => f408,
5 | 7 | 73 => f409,
11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 27 | 28 | 29 | 30 => f410,
25 | 26 => f411,
33 => f412,
34 => f413,
35 => f415,
36 => f416,
37 | 40 | 48 | 71 | 79 | 80 => f417,
38 | 39 | 41 | 42 => f418,
43 | 46 | 49 | 50 | 70 | 81 => f419,
44 | 45 => f420,
47 => f421,
51 => f422,
52 => f423,
53 => f424,
54 | 55 => f425,
56 | 57 | 58 => f426,
59 => f427,
60 | 61 | 62 => f428,
63 | 64 => f429,
65 => f430,
66 => f431,
67 => f432,
68 => f433,
72 => f434,
74 | 75 => f435,
76 => f436,
77 => f437,
78 => f438,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_glsl(number: u32) -> bool {
matches!(number, 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 48 | 49 | 50 | 51 | 52 | 53 | 54 | 55 | 56 | 57 | 58 | 59 | 60 | 61 | 62 | 63 | 64 | 65 | 66 | 67 | 68 | 69 | 70 | 71 | 72 | 73 | 74 | 75 | 76 | 77 | 78 | 79 | 80 | 81)
}

#[inline]
pub const fn graph_debug_info(number: u32) -> Rows {
match number {
1 => f439,
2 => f440,
3 => f441,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_graph_debug_info(number: u32) -> bool {
matches!(number, 1 | 2 | 3)
}

#[inline]
pub const fn open_cl(number: u32) -> Rows {
match number {
0 | 1 | 2 | 3 | 4 | 5 | 6 | 8 | 9 | 11 | 12 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 25 | 35 | 37 | 38 | 39 | 40 | 41 | 53 | 55 | 56 | 57 | 59 | 60 | 61 | 62 | 63 | 64 | 65 | 66 | 67 | 69 | 70 | 71 | 72 | 73 | 74 | 76 | 77 | 78 | 79 | 80 | 81 | 83 | 84 | 85 | 86 | 87 | 88 | 90 | 91 | 92 | 93 | 94 | 96 | 100 | 103 => f442,
7 | 10 | 13 | 24 | 27 | 28 | 29 | 32 | 43 | 44 | 47 | 48 | 50 | 51 | 68 | 75 | 82 | 89 | 97 | 98 | 101 => f443,
26 | 42 | 95 | 99 | 102 => f444,
30 | 45 | 58 => f446,
31 => f447,
33 => f448,
34 | 49 | 54 => f449,
36 => f450,
46 => f451,
52 => f452,
104 => f453,
105 | 108 => f454,
106 | 109 => f455,
107 | 110 => f456,
141 | 151 | 152 | 166 | 201 => f457,
142 | 143 | 144 | 145 | 146 | 147 | 148 | 156 | 157 | 158 | 159 | 160 | 161 | 162 | 163 | 202 | 203 => f458,
149 | 150 | 153 | 154 | 155 | 204 => f459,
164 | 165 => f460,
167 | 168 => f461,
169 | 170 => f462,
171 => f463,
172 => f464,
173 => f465,
174 | 179 => f466,
175 | 176 => f467,
177 | 178 | 180 | 181 => f468,
182 => f469,
183 => f470,
184 => f471,
185 => f472,
186 => f473,
187 => f474,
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
1 => f475,
2 => f476,
3 | 4 => f477,
5 => f478,
6 => f479,
7 => f481,
8 => f482,
9 => f483,
10 => f484,
11 => f485,
12 => f486,
14 => f487,
15 => f488,
18 => f489,
19 => f490,
20 => f491,
21 => f492,
23 => f493,
25 => f494,
26 => f495,
28 => f497,
29 => f498,
31 => f499,
35 => f500,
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
14 => f487,
23 => f493,
29 => f498,
31 => f499,
35 => f500,
1 => f501,
2 => f502,
3 => f503,
4 => f504,
5 => f505,
6 => f506,
7 => f508,
8 => f509,
9 => f510,
10 => f511,
11 => f512,
12 => f513,
15 => f514,
18 => f515,
19 => f516,
20 => f517,
21 => f518,
25 => f519,
26 => f520,
28 => f521,
30 => f522,
101 => f523,
102 => f524,
103 => f525,
105 => f526,
106 => f527,
107 => f528,
108 => f529,
109 => f530,
110 => f531,
_ => |_, _| Ok(()),
}
}

pub const fn is_in_shader_debug_info(number: u32) -> bool {
matches!(number, 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 | 31 | 32 | 33 | 34 | 35 | 101 | 102 | 103 | 104 | 105 | 106 | 107 | 108 | 109 | 110)
}

#[inline(never)]
fn f0(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 54))) { breach(facts, site, 1506, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { breach(facts, site, 1507, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(facts.op(site.operand(4)).0, 7))) { breach(facts, site, 1508, 0)?; }
}
if site.operands.len() > 2 {
if !((site.revision().is_none_or(|revision| revision >= 5))) { breach(facts, site, 1509, 0)?; }
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1510, 0)?; }
}
if site.operands.len() > 3 {
if !((site.revision().is_none_or(|revision| revision >= 5))) { breach(facts, site, 1509, 0)?; }
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1511, 0)?; }
}
super::extended::reflected_kernel(facts, site)?;
Ok(())
}

#[inline(never)]
fn f1(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1467, 0)?; }
}
if site.operands.len() > 1 {
if !((matches!(facts.op(site.operand(1)).0, 7))) { breach(facts, site, 1468, 0)?; }
}
if site.operands.len() > 2 {
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1469, 0)?; }
}
if site.operands.len() > 3 {
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1470, 0)?; }
}
if site.operands.len() > 4 {
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1471, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f2(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1472, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { breach(facts, site, 1473, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1475, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1476, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f3(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1472, 0)?; }
}
if site.operands.len() > 6 {
if !((matches!(site.called(facts, site.operand(6)), Some(2)))) { breach(facts, site, 1477, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1475, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1476, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1478, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { breach(facts, site, 1479, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f4(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1472, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { breach(facts, site, 1473, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1480, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1481, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f5(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1472, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { breach(facts, site, 1473, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1482, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1483, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f6(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1484, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1485, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1486, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f7(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1487, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f8(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1488, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1489, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f9(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { breach(facts, site, 1490, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1491, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1492, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f10(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1491, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1492, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1493, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f11(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1494, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1495, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1496, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1497, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f12(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1498, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 2))) { breach(facts, site, 1512, 0)?; }
Ok(())
}

#[inline(never)]
fn f13(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1494, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { breach(facts, site, 1473, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1480, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1481, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { breach(facts, site, 1513, 0)?; }
Ok(())
}

#[inline(never)]
fn f14(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1494, 0)?; }
}
if site.operands.len() > 6 {
if !((matches!(site.called(facts, site.operand(6)), Some(2)))) { breach(facts, site, 1477, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1475, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1476, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1478, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { breach(facts, site, 1479, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { breach(facts, site, 1513, 0)?; }
Ok(())
}

#[inline(never)]
fn f15(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { breach(facts, site, 1490, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1491, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1492, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { breach(facts, site, 1513, 0)?; }
Ok(())
}

#[inline(never)]
fn f16(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1499, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1500, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1501, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { breach(facts, site, 1513, 0)?; }
Ok(())
}

#[inline(never)]
fn f17(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1494, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1480, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1481, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { breach(facts, site, 1513, 0)?; }
Ok(())
}

#[inline(never)]
fn f18(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1494, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1475, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1476, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1478, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { breach(facts, site, 1479, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 3))) { breach(facts, site, 1513, 0)?; }
Ok(())
}

#[inline(never)]
fn f19(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1472, 0)?; }
}
if site.operands.len() > 4 {
if !((matches!(site.called(facts, site.operand(4)), Some(2)))) { breach(facts, site, 1473, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1474, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1475, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1476, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 4))) { breach(facts, site, 1514, 0)?; }
Ok(())
}

#[inline(never)]
fn f20(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { breach(facts, site, 1490, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1488, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1489, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { breach(facts, site, 1515, 0)?; }
Ok(())
}

#[inline(never)]
fn f21(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { breach(facts, site, 1502, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1503, 0)?; }
}
for each in 2..site.operands.len() {
if !(((((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(each)).0, 43)))))) { breach(facts, site, 1504, each)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { breach(facts, site, 1515, 0)?; }
Ok(())
}

#[inline(never)]
fn f22(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1491, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1492, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1505, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { breach(facts, site, 1515, 0)?; }
Ok(())
}

#[inline(never)]
fn f23(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1488, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1489, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1505, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 5))) { breach(facts, site, 1515, 0)?; }
Ok(())
}

#[inline(never)]
fn f24(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1466, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f25(facts: &Facts, site: &Site) -> Check {
{
if !!((matches!(site.ty.op.0, 19))) { breach(facts, site, 121, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.before_hlsl_legalization))) || !(((((matches!(site.ty.op.0, 25))) || ((matches!(site.ty.op.0, 26))) || ((matches!(site.ty.op.0, 27))) || ((matches!(site.ty.op.0, 4163))) || ((matches!(site.ty.op.0, 5341))))))) { breach(facts, site, 162, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f26(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { breach(facts, site, 0, 0)?; }
}
if !((site.operand(1).0 < (type_0_.members().len() as u32))) { breach(facts, site, 1, 0)?; }
Ok(())
}

#[inline(never)]
fn f27(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 2, 0)?; }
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
if !((site.operand(0).0 != 0)) { breach(facts, site, 66, 0)?; }
if !(!((site.operand(0).0 == 32)) || ((site.operand(1).0 <= 1))) { breach(facts, site, 67, 0)?; }
if !(!(((site.operand(0).0 == 32)) && ((facts.has(Capability(6))))) || ((site.operand(1).0 == 0))) { breach(facts, site, 68, 0)?; }
if !((site.operand(1).0 <= 1)) { breach(facts, site, 103, 0)?; }
Ok(())
}

#[inline(never)]
fn f30(facts: &Facts, site: &Site) -> Check {
if !(!!((site.operands.len() > 1)) || ((site.operand(0).0 == 16) || (site.operand(0).0 == 32) || (site.operand(0).0 == 64))) { breach(facts, site, 69, 0)?; }
if ((site.operands.len() > 1)) {
if !(!((matches!(site.operand(1).0, 0))) || ((site.operand(0).0 == 16))) { breach(facts, site, 70, 0)?; }
if !(!((matches!(site.operand(1).0, 4223 | 4224))) || ((site.operand(0).0 == 6))) { breach(facts, site, 71, 0)?; }
if !(!((matches!(site.operand(1).0, 4225))) || ((site.operand(0).0 == 4))) { breach(facts, site, 72, 0)?; }
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 4223 | 4224)) || (matches!(site.operand(1).0, 4225))) || ((site.operand(0).0 == 8))) { breach(facts, site, 73, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f31(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 3, 0)?; }
if !(((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((matches!(type_0_.op.0, 32)))) { breach(facts, site, 4, 0)?; }
}
if !(!((matches!(type_0_.op.0, 32))) || ((facts.has(Capability(6427))))) { breach(facts, site, 5, 0)?; }
if !(((site.operand(1).0 == 2) || (site.operand(1).0 == 3) || (site.operand(1).0 == 4)) || (((site.operand(1).0 > 0)) && ((facts.has(Capability(5425))))) || (((site.operand(1).0 == 8) || (site.operand(1).0 == 16)) && ((facts.has(Capability(7)))))) { breach(facts, site, 74, 0)?; }
Ok(())
}

#[inline(never)]
fn f32(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 23))) { breach(facts, site, 11, 0)?; }
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 12, 0)?; }
}
if !((site.operand(1).0 == 2) || (site.operand(1).0 == 3) || (site.operand(1).0 == 4)) { breach(facts, site, 75, 0)?; }
Ok(())
}

#[inline(never)]
fn f33(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 40, 0)?; }
}
{
if !(!((facts.vulkan)) || (((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 41, 0)?; }
}
{
if !(((matches!(type_0_.op.0, 19))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((facts.opencl)))) { breach(facts, site, 42, 0)?; }
}
if !((site.operand(2).0 <= 2)) { breach(facts, site, 85, 0)?; }
if !((site.operand(3).0 <= 1)) { breach(facts, site, 86, 0)?; }
if !((site.operand(4).0 <= 1)) { breach(facts, site, 87, 0)?; }
if !((site.operand(5).0 <= 2)) { breach(facts, site, 88, 0)?; }
if ((matches!(site.operand(1).0, 6))) {
if !((site.operand(5).0 == 2)) { breach(facts, site, 89, 0)?; }
if !(!((facts.vulkan)) || ((site.operand(3).0 == 0))) { breach(facts, site, 90, 0)?; }
if !((matches!(site.operand(6).0, 0))) { breach(facts, site, 91, 0)?; }
}
if !(!((matches!(site.operand(1).0, 4173))) || (((site.operand(5).0 == 2)) && ((matches!(site.operand(6).0, 0))) && ((site.operand(3).0 == 0)) && ((site.operand(2).0 == 0)) && ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))))) { breach(facts, site, 92, 0)?; }
if ((facts.opencl)) {
if !(!((site.operand(3).0 == 1)) || ((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)))) { breach(facts, site, 93, 0)?; }
if !((site.operand(4).0 == 0)) { breach(facts, site, 94, 0)?; }
if !((site.operand(5).0 == 0)) { breach(facts, site, 95, 0)?; }
if !((site.operands.len() > 7)) { breach(facts, site, 96, 0)?; }
}
if ((facts.vulkan)) {
if !((site.operand(5).0 == 1) || (site.operand(5).0 == 2)) { breach(facts, site, 97, 0)?; }
if !!((matches!(site.operand(1).0, 4))) { breach(facts, site, 98, 0)?; }
if !((matches!(site.operand(6).0, 0))) {
if !((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(site.operand(6).0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)) || (matches!(site.operand(6).0, 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40)))) || (!((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((matches!(site.operand(6).0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)) || (matches!(site.operand(6).0, 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40))))) { breach(facts, site, 99, 0)?; }
if !((((type_0_.width == 64)) && ((matches!(site.operand(6).0, 40 | 41)))) || (((type_0_.width != 64)) && !((matches!(site.operand(6).0, 40 | 41))))) { breach(facts, site, 100, 0)?; }
}
}
Ok(())
}

#[inline(never)]
fn f34(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(facts.op(site.operand(0)).0, 25))) { breach(facts, site, 43, 0)?; }
}
{
if !((image_0_.sampled <= 1)) { breach(facts, site, 101, 0)?; }
}
{
if !(!((facts.version >= Version::new(1, 6))) || !((matches!(image_0_.dim.0, 5)))) { breach(facts, site, 102, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f35(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 13, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { breach(facts, site, 14, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(type_0_.op.0, 29)))) { breach(facts, site, 15, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 16, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 17, 0)?; }
}
if !(!(((facts.has(Capability(1)))) && ((matches!(facts.op(site.operand(0)).0, 30))) && ((facts.decorations.has(site.operand(0), Decoration(2))) || (facts.decorations.has(site.operand(0), Decoration(3))))) || !((facts.decorations.has(site.id, Decoration(6))) || (facts.decorations.has(site.id, Decoration(5124))))) { breach(facts, site, 76, 0)?; }
{
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { breach(facts, site, 77, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f36(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 13, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { breach(facts, site, 14, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(type_0_.op.0, 29)))) { breach(facts, site, 15, 0)?; }
}
if !(!(((facts.has(Capability(1)))) && ((matches!(facts.op(site.operand(0)).0, 30))) && ((facts.decorations.has(site.operand(0), Decoration(2))) || (facts.decorations.has(site.operand(0), Decoration(3))))) || !((facts.decorations.has(site.id, Decoration(6))) || (facts.decorations.has(site.id, Decoration(5124))))) { breach(facts, site, 76, 0)?; }
Ok(())
}

#[inline(never)]
fn f37(facts: &Facts, site: &Site) -> Check {
for each in 0..site.operands.len() {
if !((facts.def(site.operand(each)).role.has(Role::TYPE))) { breach(facts, site, 18, each)?; }
if !!((matches!(facts.ty(site.operand(each)).op.0, 19))) { breach(facts, site, 19, each)?; }
}
for each in 0..site.operands.len() {
if !(!((((facts.decorations.has(site.id, Decoration(2))) || (facts.decorations.has(site.id, Decoration(3)))))) || !((facts.ty(site.operand(each)).holds(Content::BLOCK)))) { breach(facts, site, 78, each)?; }
}
if ((facts.vulkan)) {
if !(!((matches!(facts.ty(facts.ty(site.id).last_member()).op.0, 29))) || ((((facts.decorations.has(site.id, Decoration(2))) || (facts.decorations.has(site.id, Decoration(3))))))) { breach(facts, site, 79, 0)?; }
if (((facts.ty(site.id).holds(Content::OPAQUE))) && !((facts.options.before_hlsl_legalization))) {
if !((facts.has(Capability(5128)))) { breach(facts, site, 80, 0)?; }
breach(facts, site, 81, 0)?;
}
}
super::declarations::structure(facts, site)?;
if (((facts.vulkan)) && !((facts.options.before_hlsl_legalization)) && !((facts.has(Capability(5128))))) {
for each in 0..site.operands.len() {
if !!((matches!(facts.ty(facts.ty(site.operand(each)).innermost).op.0, 4472)) || (matches!(facts.ty(facts.ty(site.operand(each)).innermost).op.0, 5341))) { breach(facts, site, 161, each)?; }
}
}
Ok(())
}

#[inline(never)]
fn f38(facts: &Facts, site: &Site) -> Check {
{
if !((facts.def(site.operand(1)).role.has(Role::TYPE))) { breach(facts, site, 23, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 0 | 1 | 2 | 3 | 4 | 6 | 7 | 9 | 11 | 12 | 4172 | 4491 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5343 | 5349 | 5385 | 5402 | 5411)))) { breach(facts, site, 82, 0)?; }
Ok(())
}

#[inline(never)]
fn f39(facts: &Facts, site: &Site) -> Check {
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 20, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.def(site.operand(each)).role.has(Role::TYPE))) { breach(facts, site, 21, each)?; }
if !!((matches!(facts.ty(site.operand(each)).op.0, 19))) { breach(facts, site, 22, each)?; }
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
if !((matches!(facts.op(site.operand(0)).0, 32))) { breach(facts, site, 24, 0)?; }
if !((type_0_.storage.0 == site.operand(1).0)) { breach(facts, site, 25, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 30))) { breach(facts, site, 26, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(1).0, 5349)))) { breach(facts, site, 27, 0)?; }
Ok(())
}

#[inline(never)]
fn f42(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 104, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f43(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
super::constants::number(facts, site)?;
Ok(())
}

#[inline(never)]
fn f44(facts: &Facts, site: &Site) -> Check {
for each in 0..site.operands.len() {
if !(((((facts.op(site.operand(each)).is_constant())))) || ((matches!(facts.op(site.operand(each)).0, 1))) || ((matches!(facts.op(site.operand(each)).0, 5158)))) { breach(facts, site, 105, each)?; }
}
for each in 0..site.operands.len() {
if !!((facts.op(site.operand(each)).is_spec_constant())) { breach(facts, site, 107, each)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
{
if !(((((facts.op(site.ty.id).is_composite_type())))) || (((((matches!(site.ty.op.0, 4163))) && ((matches!(facts.ty(site.ty.operand(2)).op.0, 28))))))) { breach(facts, site, 420, 0)?; }
}
super::constants::composite(facts, site)?;
Ok(())
}

#[inline(never)]
fn f45(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 26))) { breach(facts, site, 109, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
if !((site.operand(1).0 <= 1)) { breach(facts, site, 1176, 0)?; }
Ok(())
}

#[inline(never)]
fn f46(facts: &Facts, site: &Site) -> Check {
{
if !!((site.ty.holds(Content::NONNULL))) { breach(facts, site, 110, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f47(facts: &Facts, site: &Site) -> Check {
for each in 0..site.operands.len() {
if !(((((facts.op(site.operand(each)).is_constant())))) || ((matches!(facts.op(site.operand(each)).0, 1))) || ((matches!(facts.op(site.operand(each)).0, 5158)))) { breach(facts, site, 105, each)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
{
if !(((((facts.op(site.ty.id).is_composite_type())))) || (((((matches!(site.ty.op.0, 4163))) && ((matches!(facts.ty(site.ty.operand(2)).op.0, 28))))))) { breach(facts, site, 420, 0)?; }
}
super::constants::composite(facts, site)?;
Ok(())
}

#[inline(never)]
fn f48(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
super::constants::folded(facts, site)?;
Ok(())
}

#[inline(never)]
fn f49(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(1)).0, 33))) { breach(facts, site, 123, 0)?; }
if !((facts.ty(type_1_.member(0)).id == site.ty.id)) { breach(facts, site, 124, 0)?; }
}
super::functions::function(facts, site)?;
if !(!((site.operand(0).0 & (1) != 0)) || !((site.operand(0).0 & (2) != 0))) { breach(facts, site, 163, 0)?; }
Ok(())
}

#[inline(never)]
fn f50(facts: &Facts, site: &Site) -> Check {
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f51(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 54))) { breach(facts, site, 125, 0)?; }
if !((type_0_.id == site.ty.id)) { breach(facts, site, 126, 0)?; }
}
super::functions::call(facts, site)?;
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f52(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 32))) { breach(facts, site, 165, 0)?; }
}
if ((site.operands.len() > 1)) {
if site.operands.len() > 1 {
if !(((((facts.op(site.operand(1)).is_constant())))) || (((facts.op(site.operand(1)).is_variable())) && !((matches!(type_1_.storage.0, 7))))) { breach(facts, site, 171, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.id == held_.id)) { breach(facts, site, 172, 0)?; }
}
if ((facts.vulkan)) {
if site.operands.len() > 1 {
if !(!((matches!(site.operand(0).0, 4))) || ((matches!(facts.op(site.operand(1)).0, 46)))) { breach(facts, site, 173, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 3)) || (matches!(site.operand(0).0, 4))) { breach(facts, site, 174, 0)?; }
}
if !!((matches!(site.operand(0).0, 1 | 5385 | 5402 | 5411))) { breach(facts, site, 175, 0)?; }
}
if ((held_.holds(Content::BOOL))) {
if !(!(((matches!(site.operand(0).0, 1 | 3))) && ((held_.holds(Content::USER_BOOL)))) || ((facts.decorations.has(site.id, Decoration(11))))) { breach(facts, site, 176, 0)?; }
if !((matches!(site.operand(0).0, 1 | 3)) || (matches!(site.operand(0).0, 0 | 4 | 5 | 6 | 7 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5385 | 5402 | 5411))) { breach(facts, site, 177, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 0 | 1 | 2 | 3 | 4 | 6 | 7 | 9 | 11 | 12 | 4172 | 4491 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5343 | 5349 | 5385 | 5402 | 5411)))) { breach(facts, site, 178, 0)?; }
if !!((matches!(site.operand(0).0, 8)) || (matches!(site.operand(0).0, 5349))) { breach(facts, site, 179, 0)?; }
if !((((site.function.is_some())) && ((matches!(site.operand(0).0, 7)))) || (!((site.function.is_some())) && !((matches!(site.operand(0).0, 7))))) { breach(facts, site, 180, 0)?; }
if !((site.ty.storage.0 == site.operand(0).0)) { breach(facts, site, 181, 0)?; }
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) {
{
if !!((held_.holds(Content::COOPERATIVE_MATRIX))) { breach(facts, site, 182, 0)?; }
}
}
if (((facts.vulkan)) && ((held_.id != Id::NONE)) && (!((matches!(site.operand(0).0, 7))) || ((held_.holds(Content::RUNTIME_ARRAY)) || (held_.holds(Content::SMALL)) || (held_.holds(Content::SUB_BYTE))))) {
{
if !(!((matches!(site.operand(0).0, 9))) || ((matches!(held_.op.0, 30)))) { breach(facts, site, 183, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 2)) || (matches!(site.operand(0).0, 12))) || (((matches!(held_.op.0, 30))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && ((matches!(facts.element(held_).op.0, 30)))))) { breach(facts, site, 184, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 0))) || ((((((matches!(held_.op.0, 25))) || ((matches!(held_.op.0, 26))) || ((matches!(held_.op.0, 27))) || ((matches!(held_.op.0, 4163))) || ((matches!(held_.op.0, 5341)))))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && (((((matches!(facts.element(held_).op.0, 25))) || ((matches!(facts.element(held_).op.0, 26))) || ((matches!(facts.element(held_).op.0, 27))) || ((matches!(facts.element(held_).op.0, 4163))) || ((matches!(facts.element(held_).op.0, 5341))))))))) { breach(facts, site, 185, 0)?; }
}
if !(!(((facts.decorations.has(site.id, Decoration(18)))) || ((facts.decorations.has(held_.id, Decoration(18))))) || ((matches!(site.operand(0).0, 1 | 3)))) { breach(facts, site, 186, 0)?; }
{
if !(!(!((facts.has(Capability(5425)))) && !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)))) || !((held_.holds(Content::VECTOR_ID)))) { breach(facts, site, 187, 0)?; }
}
if ((facts.has(Capability(5425)))) {
if !(!((held_.holds(Content::LONG_VECTOR))) || ((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 4)) || (matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343)))) { breach(facts, site, 188, 0)?; }
{
if !(!(((matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343))) || (((matches!(site.operand(0).0, 4))) && ((facts.decorations.has(held_.id, Decoration(2)))))) || !((held_.holds(Content::SPECIALIZED_VECTOR)))) { breach(facts, site, 189, 0)?; }
}
}
if !(!((matches!(held_.op.0, 29))) || (((facts.has(Capability(5302)))) && ((matches!(site.operand(0).0, 0 | 2 | 12))))) { breach(facts, site, 190, 0)?; }
if !(!((matches!(facts.ty(held_.last_member()).op.0, 29))) || (((matches!(site.operand(0).0, 2))) || (((matches!(site.operand(0).0, 12))) && ((facts.decorations.has(held_.id, Decoration(2))))))) { breach(facts, site, 191, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 4172))) || (((matches!(facts.ty(held_.innermost).op.0, 25))) && ((matches!(facts.image(facts.ty(held_.innermost)).dim.0, 4173))))) { breach(facts, site, 192, 0)?; }
}
if ((matches!(site.operand(0).0, 4491))) {
if !((facts.has(Capability(4495)))) { breach(facts, site, 193, 0)?; }
{
if !(!((matches!(held_.op.0, 25))) || ((matches!(facts.image(held_).dim.0, 1)))) { breach(facts, site, 194, 0)?; }
}
{
if !(!((matches!(held_.op.0, 25))) || ((facts.image(held_).sampled == 1) || (facts.image(held_).sampled == 2))) { breach(facts, site, 195, 0)?; }
}
{
if !((facts.decorations.has(site.id, Decoration(34)))) { breach(facts, site, 196, 0)?; }
if !((facts.decorations.has(site.id, Decoration(33)))) { breach(facts, site, 197, 0)?; }
}
{
if !!((facts.decorations.has(site.id, Decoration(31)))) { breach(facts, site, 198, 0)?; }
}
}
if (((held_.holds(Content::LOGICAL_POINTER))) && (((((matches!(facts.preamble.addressing.0, 0)) || (matches!(facts.preamble.addressing.0, 5348))) && !(((facts.options.relax_logical_pointer || facts.options.before_hlsl_legalization))))))) {
{
if !!((held_.holds(Content::FIXED_POINTER))) { breach(facts, site, 202, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) { breach(facts, site, 203, 0)?; }
}
super::declarations::narrow_variable(facts, site)?;
if (((held_.holds(Content::SPECIALIZED_ARRAY))) && ((facts.vulkan)) && !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)))) {
if !((((matches!(site.operand(0).0, 4))) && !((facts.decorations.has(held_.id, Decoration(2))))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && !((facts.element(held_).holds(Content::SPECIALIZED_ARRAY)))) || (((matches!(site.operand(0).0, 1 | 3))) && (((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && (((((matches!(facts.element(held_).op.0, 28))) || ((matches!(facts.element(held_).op.0, 29)))))) && !((facts.element(facts.element(held_)).holds(Content::SPECIALIZED_ARRAY))))) {
breach(facts, site, 204, 0)?;
}
}
Ok(())
}

#[inline(never)]
fn f53(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 840, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 25))) { breach(facts, site, 841, 0)?; }
}
{
if !((matches!(site.ty.storage.0, 11))) { breach(facts, site, 845, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 846, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 847, 0)?; }
}
{
if !((!((facts.def(site.operand(2)).role.has(Role::TYPE))))) { breach(facts, site, 848, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 849, 0)?; }
}
{
if !(((((matches!(site.ty.op.0, 4417))))) || ((facts.pointee(site.ty).id == facts.ty(image_0_.texel).id)) || ((((((matches!(image_0_.format.0, 7)) || (matches!(image_0_.format.0, 2))) && ((facts.has(Capability(5404))))))) && ((facts.ty(image_0_.texel).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((matches!(image_0_.format.0, 7))) && ((facts.pointee(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0))))) || (((matches!(image_0_.format.0, 2))) && ((facts.pointee(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0)))))))) { breach(facts, site, 854, 0)?; }
}
{
if !!((matches!(image_0_.dim.0, 6)) || (matches!(image_0_.dim.0, 4173))) { breach(facts, site, 855, 0)?; }
}
{
if !(!((image_0_.multisampled == 0)) || ((((facts.value(site.operand(2)).eq(&Some(0))))))) { breach(facts, site, 856, 0)?; }
}
{
if !(!((matches!(image_0_.dim.0, 3))) || ((type_1_.dim == 3))) { breach(facts, site, 858, 0)?; }
}
{
if !(!!((matches!(image_0_.dim.0, 3))) || ((type_1_.dim == image_0_.axes()))) { breach(facts, site, 859, 0)?; }
}
{
if !(!((facts.vulkan)) || (((((matches!(image_0_.format.0, 40 | 41)) || (matches!(image_0_.format.0, 3)) || (matches!(image_0_.format.0, 24)) || (matches!(image_0_.format.0, 33))) || (((((matches!(image_0_.format.0, 7)) || (matches!(image_0_.format.0, 2))) && ((facts.has(Capability(5404))))))))))) { breach(facts, site, 860, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f54(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(!((site.ty.holds(Content::RUNTIME_ARRAY))) || ((facts.options.before_hlsl_legalization))) { breach(facts, site, 443, 0)?; }
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) || ((matches!(site.ty.op.0, 32)))) { breach(facts, site, 444, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 445, 0)?; }
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { breach(facts, site, 446, 0)?; }
}
if (((site.ty.holds(Content::RESOURCE))) && ((facts.vulkan)) && ((facts.is_in_descriptor_heap(site.operand(0)))) && !((facts.decorations.has(facts.root(site.operand(0)).untyped, Decoration(34))) || (facts.decorations.has(facts.root(site.operand(0)).untyped, Decoration(33))))) {
if !(!((matches!(site.ty.op.0, 26))) || ((matches!(facts.decorations.built_in(facts.root(site.operand(0)).untyped).map_or(u32::MAX, u32::from), 5122)))) { breach(facts, site, 447, 0)?; }
if !(!((matches!(site.ty.op.0, 25))) || ((matches!(facts.decorations.built_in(facts.root(site.operand(0)).untyped).map_or(u32::MAX, u32::from), 5123)))) { breach(facts, site, 448, 0)?; }
if !(!((matches!(site.ty.op.0, 5341))) || ((matches!(facts.decorations.built_in(facts.root(site.operand(0)).untyped).map_or(u32::MAX, u32::from), 5123)))) { breach(facts, site, 449, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::access::read(facts, site)?;
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
if (((matches!(type_0_.storage.0, 1 | 3))) && ((matches!(facts.op(site.operand(0)).0, 59)))) {
if !(!((matches!(facts.decorations.built_in(site.operand(0)).map_or(u32::MAX, u32::from), 3))) || ((facts.has(Capability(32))))) { breach(facts, site, 745, 0)?; }
if !(!((matches!(facts.decorations.built_in(site.operand(0)).map_or(u32::MAX, u32::from), 4))) || ((facts.has(Capability(33))))) { breach(facts, site, 746, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f55(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 450, 0)?; }
if !!((matches!(facts.pointee(type_0_).op.0, 19))) { breach(facts, site, 451, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 452, 0)?; }
if !!((matches!(type_1_.op.0, 19))) { breach(facts, site, 453, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 0 | 1 | 9 | 5343))) { breach(facts, site, 454, 0)?; }
}
{
if !!((facts.def(site.operand(0)).role.has(Role::READ_ONLY))) { breach(facts, site, 455, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.before_hlsl_legalization))) || !((type_1_.holds(Content::RESOURCE)))) { breach(facts, site, 456, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::access::store(facts, site)?;
if (((matches!(type_0_.storage.0, 1 | 3))) && ((matches!(facts.op(site.operand(0)).0, 59)))) {
if !(!((matches!(facts.decorations.built_in(site.operand(0)).map_or(u32::MAX, u32::from), 3))) || ((facts.has(Capability(32))))) { breach(facts, site, 745, 0)?; }
if !(!((matches!(facts.decorations.built_in(site.operand(0)).map_or(u32::MAX, u32::from), 4))) || ((facts.has(Capability(33))))) { breach(facts, site, 746, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f56(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !!((matches!(type_0_.storage.0, 0 | 1 | 9 | 5343))) { breach(facts, site, 733, 0)?; }
}
{
if !!((facts.def(site.operand(0)).role.has(Role::READ_ONLY))) { breach(facts, site, 734, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f57(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 464, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 465, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 466, 0)?; }
}
{
if !!((matches!(facts.pointee(type_0_).op.0, 19))) { breach(facts, site, 469, 0)?; }
}
{
if !!((matches!(facts.pointee(type_1_).op.0, 19))) { breach(facts, site, 470, 0)?; }
}
if !(!(((matches!(type_0_.op.0, 32))) && ((matches!(type_1_.op.0, 32)))) || ((facts.pointee(type_1_).id == facts.pointee(type_0_).id))) { breach(facts, site, 471, 0)?; }
if !(((matches!(type_0_.op.0, 32))) || ((matches!(type_1_.op.0, 32)))) { breach(facts, site, 472, 0)?; }
super::access::copy(facts, site)?;
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f58(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 464, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 465, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 466, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 467, 0)?; }
if !((facts.value(site.operand(2)).is_none_or(|value| value >= 1))) { breach(facts, site, 468, 0)?; }
}
super::access::copy(facts, site)?;
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f59(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 32))) { breach(facts, site, 474, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 475, 0)?; }
if !((type_0_.storage.0 == site.ty.storage.0)) { breach(facts, site, 476, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 477, each)?; }
}
super::chains::chain(facts, site)?;
if (((matches!(type_0_.storage.0, 0 | 2 | 12))) && ((matches!(facts.op(site.operand(0)).0, 59))) && (((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) && ((facts.vulkan)) && ((site.operands.len() > 1)) && !((((facts.op(site.operand(1)).is_constant()))))) {
if (((matches!(type_0_.storage.0, 12))) || (((matches!(type_0_.storage.0, 2))) && ((facts.decorations.has(facts.element(facts.pointee(type_0_)).id, Decoration(3)))))) {
if !((facts.has(Capability(30)))) { breach(facts, site, 738, 0)?; }
}
if (((matches!(type_0_.storage.0, 2))) && ((facts.decorations.has(facts.element(facts.pointee(type_0_)).id, Decoration(2))))) {
if !((facts.has(Capability(28)))) { breach(facts, site, 739, 0)?; }
}
if (((matches!(facts.element(facts.pointee(type_0_)).op.0, 26))) || (((facts.image(facts.element(facts.pointee(type_0_))).sampled == 1)) && !((matches!(facts.image(facts.element(facts.pointee(type_0_))).dim.0, 5))))) {
if !((facts.has(Capability(29)))) { breach(facts, site, 740, 0)?; }
}
if (((facts.image(facts.element(facts.pointee(type_0_))).sampled == 2)) && !((matches!(facts.image(facts.element(facts.pointee(type_0_))).dim.0, 5)) || (matches!(facts.image(facts.element(facts.pointee(type_0_))).dim.0, 6)))) {
if !((facts.has(Capability(31)))) { breach(facts, site, 741, 0)?; }
}
if ((matches!(facts.image(facts.element(facts.pointee(type_0_))).dim.0, 6))) {
if !((facts.has(Capability(5303)))) { breach(facts, site, 742, 0)?; }
}
if (((matches!(facts.image(facts.element(facts.pointee(type_0_))).dim.0, 5))) && ((facts.image(facts.element(facts.pointee(type_0_))).sampled == 1))) {
if !((facts.has(Capability(5304)))) { breach(facts, site, 743, 0)?; }
}
if (((matches!(facts.image(facts.element(facts.pointee(type_0_))).dim.0, 5))) && ((facts.image(facts.element(facts.pointee(type_0_))).sampled == 2))) {
if !((facts.has(Capability(5305)))) { breach(facts, site, 744, 0)?; }
}
}
super::chains::built_ins(facts, site)?;
Ok(())
}

#[inline(never)]
fn f60(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 32))) { breach(facts, site, 474, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 475, 0)?; }
if !((type_0_.storage.0 == site.ty.storage.0)) { breach(facts, site, 476, 0)?; }
}
for each in 2..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 477, each)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 478, 0)?; }
}
{
if !(!((((facts.decorations.has(facts.pointee(type_0_).id, Decoration(2))) || (facts.decorations.has(facts.pointee(type_0_).id, Decoration(3)))))) || ((facts.value(site.operand(1)).is_none_or(|value| value == 0)))) { breach(facts, site, 489, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!(((matches!(type_0_.storage.0, 2 | 9 | 12 | 5349))) || (((matches!(type_0_.storage.0, 4))) && ((facts.has(Capability(4428)))))) || ((facts.decorations.has(type_0_.id, Decoration(6)) || facts.decorations.has(type_0_.id, Decoration(5124))))) { breach(facts, site, 491, 0)?; }
}
}
if ((facts.vulkan)) {
{
if !((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))) { breach(facts, site, 492, 0)?; }
}
if !(!((matches!(type_0_.storage.0, 4))) || ((facts.has(Capability(4442))))) { breach(facts, site, 493, 0)?; }
if !(!((matches!(type_0_.storage.0, 12))) || ((facts.has(Capability(4441))))) { breach(facts, site, 494, 0)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f61(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 505, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 506, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 30))) { breach(facts, site, 507, 0)?; }
if !((matches!(facts.ty(facts.pointee(type_0_).last_member()).op.0, 29))) { breach(facts, site, 508, 0)?; }
}
if !((site.operand(1).0 == (facts.pointee(type_0_).members().len() as u32).wrapping_sub(1))) { breach(facts, site, 509, 0)?; }
{
if !(!(((facts.vulkan)) && ((matches!(type_0_.storage.0, 2)))) || !((facts.decorations.has(facts.pointee(type_0_).id, Decoration(2))))) { breach(facts, site, 510, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f62(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1174, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 8))) { breach(facts, site, 1175, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f63(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 32))) { breach(facts, site, 474, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 475, 0)?; }
if !((type_0_.storage.0 == site.ty.storage.0)) { breach(facts, site, 476, 0)?; }
}
for each in 2..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 477, each)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f64(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 403, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 23))) || ((matches!(type_0_.op.0, 5288)))))) { breach(facts, site, 404, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 405, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 406, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f65(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) { breach(facts, site, 407, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 408, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.component).id)) { breach(facts, site, 409, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 410, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f66(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) { breach(facts, site, 411, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 23))) || ((matches!(type_0_.op.0, 5288)))))) { breach(facts, site, 412, 0)?; }
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { breach(facts, site, 413, 0)?; }
}
{
if !(((((matches!(type_1_.op.0, 23))) || ((matches!(type_1_.op.0, 5288)))))) { breach(facts, site, 414, 0)?; }
if !((facts.element(type_1_).id == facts.element(site.ty).id)) { breach(facts, site, 415, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
super::composites::shuffle(facts, site)?;
Ok(())
}

#[inline(never)]
fn f67(facts: &Facts, site: &Site) -> Check {
{
if !((((facts.op(site.ty.id).is_composite_type())))) { breach(facts, site, 416, 0)?; }
if !!((matches!(site.ty.op.0, 29))) { breach(facts, site, 417, 0)?; }
}
if !(!(((matches!(site.ty.op.0, 23))) && !((facts.has(Capability(5425))))) || (((site.operands.len().saturating_sub(0) as u32) >= 2))) { breach(facts, site, 418, 0)?; }
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
super::composites::construct(facts, site)?;
Ok(())
}

#[inline(never)]
fn f68(facts: &Facts, site: &Site) -> Check {
if !(((site.operands.len().saturating_sub(1) as u32) >= 1)) { breach(facts, site, 421, 0)?; }
if !(((site.operands.len().saturating_sub(1) as u32) <= 255)) { breach(facts, site, 422, 0)?; }
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
super::composites::extract(facts, site)?;
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f69(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
if !(((site.operands.len().saturating_sub(2) as u32) >= 1)) { breach(facts, site, 421, 0)?; }
if !(((site.operands.len().saturating_sub(2) as u32) <= 255)) { breach(facts, site, 422, 0)?; }
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 423, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
super::composites::insert(facts, site)?;
Ok(())
}

#[inline(never)]
fn f70(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !!((matches!(site.ty.op.0, 19))) { breach(facts, site, 424, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 425, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f71(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 24))) { breach(facts, site, 427, 0)?; }
}
{
if !((matches!(type_0_.op.0, 24))) { breach(facts, site, 428, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 429, 0)?; }
if !((facts.ty(type_0_.element).dim == site.ty.dim)) { breach(facts, site, 430, 0)?; }
if !((type_0_.dim == facts.ty(site.ty.element).dim)) { breach(facts, site, 431, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f72(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(site.ty.op.0, 27))) { breach(facts, site, 794, 0)?; }
}
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 795, 0)?; }
}
{
if !((matches!(type_1_.op.0, 26))) { breach(facts, site, 796, 0)?; }
}
{
if !(((image_0_.sampled == 1)) || (((image_0_.sampled == 0)) && !((facts.vulkan)))) { breach(facts, site, 797, 0)?; }
}
{
if !!((matches!(image_0_.dim.0, 6))) { breach(facts, site, 798, 0)?; }
}
super::images::combine(facts, site)?;
Ok(())
}

#[inline(never)]
fn f73(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if !(!((image_0_.multisampled != 0)) || ((site.operand(2).0 & (64) != 0))) { breach(facts, site, 889, 0)?; }
if !(!((image_0_.multisampled == 0)) || !((site.operand(2).0 & (64) != 0))) { breach(facts, site, 890, 0)?; }
if (((facts.vulkan)) && !((matches!(image_0_.format.0, 0))) && ((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) {
if !(!(((site.operand(2).0 & (4096) != 0)) || (!((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((site.operand(2).0 & (8192) != 0)))) || ((matches!(image_0_.format.0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)))) { breach(facts, site, 891, 0)?; }
if !(!(!((site.operand(2).0 & (4096) != 0)) && (((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.operand(2).0 & (8192) != 0)))) || !((matches!(image_0_.format.0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)))) { breach(facts, site, 892, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f74(facts: &Facts, site: &Site) -> Check {
{
if !(!((site.operand(2).0 & (4096) != 0)) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 897, 0)?; }
}
{
if !(!((site.operand(2).0 & (8192) != 0)) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 898, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f75(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if !(!((site.operand(2).0 & (8) != 0)) || !((site.operand(2).0 & (16) != 0) || (site.operand(2).0 & (32) != 0) || (site.operand(2).0 & (65536) != 0))) { breach(facts, site, 922, 0)?; }
if !(!((site.operand(2).0 & (16) != 0)) || !((site.operand(2).0 & (32) != 0) || (site.operand(2).0 & (65536) != 0))) { breach(facts, site, 923, 0)?; }
if !(!((site.operand(2).0 & (32) != 0)) || !((site.operand(2).0 & (65536) != 0))) { breach(facts, site, 924, 0)?; }
if !(!((site.operand(2).0 & (2) != 0)) || !((site.operand(2).0 & (4) != 0))) { breach(facts, site, 925, 0)?; }
if !(!((site.operand(2).0 & (256 | 512) != 0)) || ((site.operand(2).0 & (1024) != 0))) { breach(facts, site, 926, 0)?; }
{
if !(!((site.operand(2).0 & (1) != 0) || (site.operand(2).0 & (2) != 0) || (site.operand(2).0 & (128) != 0)) || (((((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 3))))) && ((image_0_.multisampled == 0)))) { breach(facts, site, 927, 0)?; }
}
{
if !(!((site.operand(2).0 & (8 | 32) != 0) || (site.operand(2).0 & (16) != 0)) || !((matches!(image_0_.dim.0, 3)))) { breach(facts, site, 928, 0)?; }
}
if site.operand(2).0 & 1 != 0 && let each = site.parameters(2, Kind::ImageOperands, 1) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 929, each)?; }
}
if site.operand(2).0 & 128 != 0 && let each = site.parameters(2, Kind::ImageOperands, 128) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 930, each)?; }
}
if site.operand(2).0 & 4 != 0 && let each = site.parameters(2, Kind::ImageOperands, 4) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 931, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 932, each)?; }
}
if site.operand(2).0 & 4 != 0 && let each = site.parameters(2, Kind::ImageOperands, 4) + 1 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 931, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 932, each)?; }
}
if site.operand(2).0 & 8 != 0 && let each = site.parameters(2, Kind::ImageOperands, 8) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 933, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 934, each)?; }
}
if site.operand(2).0 & 16 != 0 && let each = site.parameters(2, Kind::ImageOperands, 16) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 935, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 936, each)?; }
}
if site.operand(2).0 & 32 != 0 && let each = site.parameters(2, Kind::ImageOperands, 32) + 0 {
if !((matches!(facts.ty(site.operand(each)).op.0, 28))) { breach(facts, site, 937, each)?; }
if !(((facts.length(facts.ty(site.operand(each))).unwrap_or(0) as u32) == 4)) { breach(facts, site, 938, each)?; }
if !((facts.element(facts.ty(site.operand(each))).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 939, each)?; }
}
if site.operand(2).0 & 8 != 0 && let each = site.parameters(2, Kind::ImageOperands, 8) + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 940, each)?; }
}
if site.operand(2).0 & 32 != 0 && let each = site.parameters(2, Kind::ImageOperands, 32) + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 941, each)?; }
}
if site.operand(2).0 & 64 != 0 && let each = site.parameters(2, Kind::ImageOperands, 64) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 942, each)?; }
}
Ok(())
}

#[inline(never)]
fn f76(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f73(facts, site)?;
f74(facts, site)?;
if !!((site.operand(2).0 & (2) != 0)) { breach(facts, site, 903, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f77(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 808, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f73(facts, site)?;
f74(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !(!((facts.opencl)) || !((site.operand(2).0 & (8) != 0))) { breach(facts, site, 910, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f78(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 812, 0)?; }
}
{
if !(!((facts.vulkan)) || !((matches!(image_0_.dim.0, 2)))) { breach(facts, site, 813, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f79(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if !(!((image_0_.multisampled != 0)) || ((site.operand(3).0 & (64) != 0))) { breach(facts, site, 893, 0)?; }
if !(!((image_0_.multisampled == 0)) || !((site.operand(3).0 & (64) != 0))) { breach(facts, site, 894, 0)?; }
if (((facts.vulkan)) && !((matches!(image_0_.format.0, 0))) && ((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) {
if !(!(((site.operand(3).0 & (4096) != 0)) || (!((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((site.operand(3).0 & (8192) != 0)))) || ((matches!(image_0_.format.0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)))) { breach(facts, site, 891, 0)?; }
if !(!(!((site.operand(3).0 & (4096) != 0)) && (((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.operand(3).0 & (8192) != 0)))) || !((matches!(image_0_.format.0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)))) { breach(facts, site, 892, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f80(facts: &Facts, site: &Site) -> Check {
{
if !(!((site.operand(3).0 & (4096) != 0)) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 897, 0)?; }
}
{
if !(!((site.operand(3).0 & (8192) != 0)) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 898, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f81(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
if !(!((site.operand(3).0 & (8) != 0)) || !((site.operand(3).0 & (16) != 0) || (site.operand(3).0 & (32) != 0) || (site.operand(3).0 & (65536) != 0))) { breach(facts, site, 943, 0)?; }
if !(!((site.operand(3).0 & (16) != 0)) || !((site.operand(3).0 & (32) != 0) || (site.operand(3).0 & (65536) != 0))) { breach(facts, site, 944, 0)?; }
if !(!((site.operand(3).0 & (32) != 0)) || !((site.operand(3).0 & (65536) != 0))) { breach(facts, site, 945, 0)?; }
if !(!((site.operand(3).0 & (2) != 0)) || !((site.operand(3).0 & (4) != 0))) { breach(facts, site, 946, 0)?; }
if !(!((site.operand(3).0 & (256 | 512) != 0)) || ((site.operand(3).0 & (1024) != 0))) { breach(facts, site, 947, 0)?; }
{
if !(!((site.operand(3).0 & (1) != 0) || (site.operand(3).0 & (2) != 0) || (site.operand(3).0 & (128) != 0)) || (((((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 3))))) && ((image_0_.multisampled == 0)))) { breach(facts, site, 927, 0)?; }
}
{
if !(!((site.operand(3).0 & (8 | 32) != 0) || (site.operand(3).0 & (16) != 0)) || !((matches!(image_0_.dim.0, 3)))) { breach(facts, site, 928, 0)?; }
}
if site.operand(3).0 & 1 != 0 && let each = site.parameters(3, Kind::ImageOperands, 1) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 929, each)?; }
}
if site.operand(3).0 & 128 != 0 && let each = site.parameters(3, Kind::ImageOperands, 128) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 930, each)?; }
}
if site.operand(3).0 & 4 != 0 && let each = site.parameters(3, Kind::ImageOperands, 4) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 931, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 932, each)?; }
}
if site.operand(3).0 & 4 != 0 && let each = site.parameters(3, Kind::ImageOperands, 4) + 1 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 931, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 932, each)?; }
}
if site.operand(3).0 & 8 != 0 && let each = site.parameters(3, Kind::ImageOperands, 8) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 933, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 934, each)?; }
}
if site.operand(3).0 & 16 != 0 && let each = site.parameters(3, Kind::ImageOperands, 16) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 935, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 936, each)?; }
}
if site.operand(3).0 & 32 != 0 && let each = site.parameters(3, Kind::ImageOperands, 32) + 0 {
if !((matches!(facts.ty(site.operand(each)).op.0, 28))) { breach(facts, site, 937, each)?; }
if !(((facts.length(facts.ty(site.operand(each))).unwrap_or(0) as u32) == 4)) { breach(facts, site, 938, each)?; }
if !((facts.element(facts.ty(site.operand(each))).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 939, each)?; }
}
if site.operand(3).0 & 8 != 0 && let each = site.parameters(3, Kind::ImageOperands, 8) + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 940, each)?; }
}
if site.operand(3).0 & 32 != 0 && let each = site.parameters(3, Kind::ImageOperands, 32) + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 941, each)?; }
}
if site.operand(3).0 & 64 != 0 && let each = site.parameters(3, Kind::ImageOperands, 64) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 942, each)?; }
}
Ok(())
}

#[inline(never)]
fn f82(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
f80(facts, site)?;
if !!((site.operand(3).0 & (2) != 0)) { breach(facts, site, 904, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f83(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
f80(facts, site)?;
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 900, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f84(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 4))) { breach(facts, site, 821, 0)?; }
if !((image_0_.arrayed == 0)) { breach(facts, site, 822, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f85(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f73(facts, site)?;
f74(facts, site)?;
if !!((site.operand(2).0 & (2) != 0)) { breach(facts, site, 903, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f86(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f73(facts, site)?;
f74(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f87(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f79(facts, site)?;
f80(facts, site)?;
if !!((site.operand(3).0 & (2) != 0)) { breach(facts, site, 904, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f88(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f79(facts, site)?;
f80(facts, site)?;
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 900, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f89(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 809, 0)?; }
}
{
if !!((matches!(image_0_.dim.0, 3))) { breach(facts, site, 810, 0)?; }
if !((image_0_.sampled == 1)) { breach(facts, site, 811, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f73(facts, site)?;
f74(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 954, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::subpass_origin(facts, site)?;
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f90(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 814, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(2)).is_constant()))))) { breach(facts, site, 815, 0)?; }
}
{
if !((matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 3)) || (matches!(image_0_.dim.0, 4))) { breach(facts, site, 816, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
f80(facts, site)?;
if !(!((site.operand(3).0 & (1) != 0) || (site.operand(3).0 & (2) != 0)) || ((facts.has(Capability(5009))))) { breach(facts, site, 902, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f91(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 3)) || (matches!(image_0_.dim.0, 4))) { breach(facts, site, 816, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
f80(facts, site)?;
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 900, 0)?; }
if !!((site.operand(3).0 & (2) != 0)) { breach(facts, site, 904, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f92(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !!((matches!(image_0_.dim.0, 4173))) { breach(facts, site, 823, 0)?; }
if !((image_0_.sampled != 1)) { breach(facts, site, 824, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f93(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !(!((matches!(image_0_.dim.0, 3))) || ((type_1_.dim >= 3))) { breach(facts, site, 836, 0)?; }
}
{
if !(!!((matches!(image_0_.dim.0, 3))) || ((type_1_.dim >= image_0_.axes()))) { breach(facts, site, 837, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f94(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 808, 0)?; }
}
f92(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !(!((facts.vulkan)) || ((texel_.dim == 4))) { breach(facts, site, 828, 0)?; }
}
if ((facts.opencl)) {
{
if !(!((image_0_.depth != 0)) || ((texel_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 829, 0)?; }
}
{
if !(!((image_0_.depth == 0)) || ((texel_.dim == 4))) { breach(facts, site, 830, 0)?; }
}
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
f93(facts, site)?;
f73(facts, site)?;
f74(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !(!((site.operand(2).0 & (2) != 0)) || ((facts.has(Capability(5015))))) { breach(facts, site, 906, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !(!((facts.opencl)) || !((site.operand(2).0 & (8) != 0))) { breach(facts, site, 910, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 954, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::subpass_origin(facts, site)?;
super::images::not_processed(facts, site)?;
if !(!((facts.vulkan)) || !((site.operand(2).0 & (16) != 0) || (site.operand(2).0 & (8) != 0))) { breach(facts, site, 956, 0)?; }
Ok(())
}

#[inline(never)]
fn f95(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 808, 0)?; }
}
f92(facts, site)?;
{
if !!((matches!(image_0_.dim.0, 6))) { breach(facts, site, 825, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 827, 0)?; }
}
{
if !(((facts.ty(type_2_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 835, 0)?; }
}
f93(facts, site)?;
if !(!((facts.opencl)) || !((site.operands.len() > 3))) { breach(facts, site, 888, 0)?; }
f79(facts, site)?;
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 900, 0)?; }
if !(!((site.operand(3).0 & (2) != 0)) || ((facts.has(Capability(5015))))) { breach(facts, site, 906, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 954, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
if !(!((facts.vulkan)) || !((site.operand(3).0 & (16) != 0) || (site.operand(3).0 & (8) != 0))) { breach(facts, site, 957, 0)?; }
Ok(())
}

#[inline(never)]
fn f96(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 25))) { breach(facts, site, 799, 0)?; }
}
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 800, 0)?; }
if !((facts.element(type_0_).id == site.ty.id)) { breach(facts, site, 801, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f97(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { breach(facts, site, 863, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 866, 0)?; }
}
{
if !!((matches!(image_0_.dim.0, 4173))) { breach(facts, site, 874, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f98(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { breach(facts, site, 863, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 864, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 865, 0)?; }
}
{
if !((((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 3))))) { breach(facts, site, 868, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 869, 0)?; }
}
{
if !(!((facts.vulkan)) || ((image_0_.sampled == 1))) { breach(facts, site, 870, 0)?; }
}
{
if !(!!((matches!(image_0_.dim.0, 3))) || ((site.ty.dim == image_0_.axes()))) { breach(facts, site, 875, 0)?; }
}
{
if !(!(((matches!(image_0_.dim.0, 3))) && ((image_0_.arrayed == 0))) || ((site.ty.dim == 2))) { breach(facts, site, 876, 0)?; }
}
{
if !(!(((matches!(image_0_.dim.0, 3))) && ((image_0_.arrayed != 0))) || ((site.ty.dim == 3))) { breach(facts, site, 877, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f99(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { breach(facts, site, 863, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 864, 0)?; }
}
{
if !(((matches!(image_0_.dim.0, 5)) || (matches!(image_0_.dim.0, 4))) || (((((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 3))))) && (((image_0_.multisampled == 1)) || ((image_0_.sampled != 1))))) { breach(facts, site, 871, 0)?; }
}
{
if !(!!((matches!(image_0_.dim.0, 3))) || ((site.ty.dim == image_0_.axes()))) { breach(facts, site, 875, 0)?; }
}
{
if !(!(((matches!(image_0_.dim.0, 3))) && ((image_0_.arrayed == 0))) || ((site.ty.dim == 2))) { breach(facts, site, 876, 0)?; }
}
{
if !(!(((matches!(image_0_.dim.0, 3))) && ((image_0_.arrayed != 0))) || ((site.ty.dim == 3))) { breach(facts, site, 877, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f100(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { breach(facts, site, 863, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 867, 0)?; }
}
{
if !((((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 3))))) { breach(facts, site, 868, 0)?; }
}
{
if !((type_1_.dim >= image_0_.plane())) { breach(facts, site, 878, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f101(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { breach(facts, site, 863, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 866, 0)?; }
}
{
if !((((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 3))))) { breach(facts, site, 868, 0)?; }
}
{
if !(!((facts.vulkan)) || ((image_0_.sampled == 1))) { breach(facts, site, 870, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f102(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !(!((matches!(facts.op(facts.loaded_from(site.operand(0))).0, 59))) || !((matches!(facts.ty(facts.loaded_from(site.operand(0))).storage.0, 4491)))) { breach(facts, site, 863, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 866, 0)?; }
}
{
if !((matches!(image_0_.dim.0, 1))) { breach(facts, site, 872, 0)?; }
if !((image_0_.multisampled == 1)) { breach(facts, site, 873, 0)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f103(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(!((facts.vulkan)) || !((site.ty.holds(Content::MICROSCALING)))) { breach(facts, site, 357, 0)?; }
}
{
if !(!((facts.vulkan)) || !((type_0_.holds(Content::MICROSCALING)))) { breach(facts, site, 358, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f104(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 359, 0)?; }
}
{
if !(((!((type_0_.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 360, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f105(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 348, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 351, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { breach(facts, site, 356, 0)?; }
}
f103(facts, site)?;
f104(facts, site)?;
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f106(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 349, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 351, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { breach(facts, site, 356, 0)?; }
}
f103(facts, site)?;
f104(facts, site)?;
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f107(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 350, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 352, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { breach(facts, site, 356, 0)?; }
}
f103(facts, site)?;
f104(facts, site)?;
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f108(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 348, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 352, 0)?; }
}
{
if !((type_0_.width != site.ty.width)) { breach(facts, site, 353, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { breach(facts, site, 356, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f109(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 349, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 352, 0)?; }
}
{
if !((type_0_.width != site.ty.width)) { breach(facts, site, 353, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { breach(facts, site, 356, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f110(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 350, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 351, 0)?; }
}
{
if !(!((facts.vulkan)) || !((site.ty.holds(Content::MICROSCALING)))) { breach(facts, site, 354, 0)?; }
}
{
if !((facts.ty(type_0_.component).id != facts.ty(site.ty.component).id)) { breach(facts, site, 355, 0)?; }
}
{
if !(((type_0_.dim == site.ty.dim)) || (((((matches!(type_0_.op.0, 5288))) || ((matches!(type_0_.op.0, 5358))) || ((matches!(type_0_.op.0, 4456)))))) || (((((matches!(site.ty.op.0, 5288))) || ((matches!(site.ty.op.0, 5358))) || ((matches!(site.ty.op.0, 4456))))))) { breach(facts, site, 356, 0)?; }
}
super::cooperative::conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f111(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 361, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 362, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f112(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { breach(facts, site, 367, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { breach(facts, site, 368, 0)?; }
}
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.dim == site.ty.dim))) { breach(facts, site, 369, 0)?; }
}
if ((matches!(facts.preamble.addressing.0, 5348))) {
{
if !((matches!(facts.ty(type_0_.component).storage.0, 5349))) { breach(facts, site, 370, 0)?; }
}
{
if !(!((facts.vulkan)) || ((site.ty.width == 64))) { breach(facts, site, 371, 0)?; }
}
}
if !!((matches!(facts.preamble.addressing.0, 0))) { breach(facts, site, 377, 0)?; }
Ok(())
}

#[inline(never)]
fn f113(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 363, 0)?; }
if !((site.ty.dim == site.ty.dim)) { breach(facts, site, 364, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 365, 0)?; }
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 366, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f114(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { breach(facts, site, 372, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((facts.has(Capability(6427)))))) { breach(facts, site, 373, 0)?; }
}
{
if !(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.dim == site.ty.dim))) { breach(facts, site, 374, 0)?; }
}
if ((matches!(facts.preamble.addressing.0, 5348))) {
{
if !((matches!(facts.ty(site.ty.component).storage.0, 5349))) { breach(facts, site, 375, 0)?; }
}
{
if !(!((facts.vulkan)) || ((type_0_.width == 64))) { breach(facts, site, 376, 0)?; }
}
}
if !!((matches!(facts.preamble.addressing.0, 0))) { breach(facts, site, 377, 0)?; }
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f115(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.storage.0, 8))) { breach(facts, site, 378, 0)?; }
}
{
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5605))))) { breach(facts, site, 379, 0)?; }
if !((facts.pointee(type_0_).id == facts.pointee(site.ty).id)) { breach(facts, site, 380, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f116(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(site.ty.storage.0, 4)) || (matches!(site.ty.storage.0, 5)) || (matches!(site.ty.storage.0, 7)) || (matches!(site.ty.storage.0, 5605))))) { breach(facts, site, 381, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 8))) { breach(facts, site, 382, 0)?; }
if !((facts.pointee(type_0_).id == facts.pointee(site.ty).id)) { breach(facts, site, 383, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f117(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(site.ty.storage.0, 4)) || (matches!(site.ty.storage.0, 5)) || (matches!(site.ty.storage.0, 7)) || (matches!(site.ty.storage.0, 5605))))) { breach(facts, site, 381, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 8))) { breach(facts, site, 382, 0)?; }
if !((facts.pointee(type_0_).id == facts.pointee(site.ty).id)) { breach(facts, site, 383, 0)?; }
}
if !((site.ty.storage.0 == site.operand(1).0)) { breach(facts, site, 384, 0)?; }
Ok(())
}

#[inline(never)]
fn f118(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
f104(facts, site)?;
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 385, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 386, 0)?; }
}
if !(!(!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || ((type_0_.width.wrapping_mul(type_0_.dim) == site.ty.width.wrapping_mul(site.ty.dim)))) { breach(facts, site, 387, 0)?; }
if !(!((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 388, 0)?; }
if !(!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 389, 0)?; }
if !(!((((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))))) || (((facts.version >= Version::new(1, 5))) || ((facts.has_extension(Extension::SPV_KHR_physical_storage_buffer))))) { breach(facts, site, 390, 0)?; }
super::cooperative::bitcast(facts, site)?;
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f119(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 221, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 222, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 223, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f120(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 205, 0)?; }
}
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { breach(facts, site, 210, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f121(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 221, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 222, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 223, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 224, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { breach(facts, site, 225, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f122(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { breach(facts, site, 210, 0)?; }
}
{
if !(((type_1_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { breach(facts, site, 211, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f123(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 205, 0)?; }
}
f122(facts, site)?;
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f124(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { breach(facts, site, 226, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { breach(facts, site, 227, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 228, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { breach(facts, site, 229, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { breach(facts, site, 230, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f125(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_KHR.0))))) { breach(facts, site, 206, 0)?; }
}
f122(facts, site)?;
{
if !(!((matches!(site.ty.op.0, 4456))) || ((type_0_.id == site.ty.id))) { breach(facts, site, 213, 0)?; }
}
{
if !(!((matches!(site.ty.op.0, 4456))) || ((type_1_.id == site.ty.id))) { breach(facts, site, 214, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f126(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 207, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((matches!(site.ty.op.0, 5288)))) { breach(facts, site, 208, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((matches!(site.ty.op.0, 5288)))) { breach(facts, site, 209, 0)?; }
}
f122(facts, site)?;
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f127(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 218, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 219, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 220, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f128(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 231, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 232, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 233, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 234, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { breach(facts, site, 235, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f129(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 215, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 216, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 217, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f130(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 250, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 253, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.component).id)) { breach(facts, site, 254, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f131(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0))))) { breach(facts, site, 252, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 253, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.component).id)) { breach(facts, site, 254, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f132(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 250, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 255, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 256, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { breach(facts, site, 259, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 260, 0)?; }
if !((type_1_.dim == site.ty.dim)) { breach(facts, site, 261, 0)?; }
if !((facts.ty(type_1_.element).dim == type_0_.dim)) { breach(facts, site, 262, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f133(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 250, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 257, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 258, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { breach(facts, site, 263, 0)?; }
if !((facts.element(type_0_).id == site.ty.id)) { breach(facts, site, 264, 0)?; }
if !((type_0_.dim == type_1_.dim)) { breach(facts, site, 265, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f134(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { breach(facts, site, 251, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { breach(facts, site, 266, 0)?; }
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { breach(facts, site, 267, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { breach(facts, site, 268, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 269, 0)?; }
if !((type_1_.dim == site.ty.dim)) { breach(facts, site, 270, 0)?; }
if !((facts.ty(type_1_.element).dim == type_0_.dim)) { breach(facts, site, 271, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f135(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::MATRIX.0)))) { breach(facts, site, 251, 0)?; }
}
{
if !((type_0_.id == facts.element(site.ty).id)) { breach(facts, site, 272, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 273, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 274, 0)?; }
if !((type_1_.dim == site.ty.dim)) { breach(facts, site, 275, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f136(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((site.ty.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((facts.has(Capability(5117)))))) { breach(facts, site, 243, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 244, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 245, 0)?; }
if !((type_0_.dim == type_0_.dim)) { breach(facts, site, 246, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 247, 0)?; }
if !((facts.ty(type_1_.component).id == site.ty.id)) { breach(facts, site, 248, 0)?; }
if !((type_1_.dim == type_0_.dim)) { breach(facts, site, 249, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f137(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 30))) { breach(facts, site, 236, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { breach(facts, site, 237, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 238, 0)?; }
if !((facts.ty(site.ty.member(1)).id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 239, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 240, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 241, 0)?; }
}
{
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 242, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f138(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 30))) { breach(facts, site, 236, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { breach(facts, site, 237, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 238, 0)?; }
if !((facts.ty(site.ty.member(1)).id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 239, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 240, 0)?; }
}
{
if !((type_1_.id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 241, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f139(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 324, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 325, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f140(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 326, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 327, 0)?; }
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 328, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f141(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 326, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 327, 0)?; }
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 328, 0)?; }
}
{
if !((type_1_.id == type_0_.id)) { breach(facts, site, 329, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f142(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 330, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 331, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 332, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f143(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 330, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 331, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f144(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((matches!(site.ty.op.0, 28))) || ((matches!(site.ty.op.0, 24))) || ((matches!(site.ty.op.0, 30))) || ((matches!(site.ty.op.0, 25))) || ((matches!(site.ty.op.0, 26))) || ((matches!(site.ty.op.0, 27)))) { breach(facts, site, 340, 0)?; }
}
if !(!((matches!(site.ty.op.0, 28)) || (matches!(site.ty.op.0, 24)) || (matches!(site.ty.op.0, 30))) || ((facts.version >= Version::new(1, 4)))) { breach(facts, site, 341, 0)?; }
if !(!(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 0)))) || ((facts.has(Capability(4441))))) { breach(facts, site, 342, 0)?; }
if !(!((matches!(site.ty.op.0, 25)) || (matches!(site.ty.op.0, 26)) || (matches!(site.ty.op.0, 27))) || ((facts.has(Capability(5390))))) { breach(facts, site, 343, 0)?; }
{
if !(((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) && (((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) && ((type_0_.dim == site.ty.dim)))) { breach(facts, site, 344, 0)?; }
}
{
if !(!((((((matches!(site.ty.op.0, 23))) || ((matches!(site.ty.op.0, 5288)))))) && ((facts.version < Version::new(1, 4)))) || ((type_0_.dim == site.ty.dim))) { breach(facts, site, 345, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 346, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 347, 0)?; }
}
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f145(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 333, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 334, 0)?; }
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 335, 0)?; }
if !((type_0_.width == type_0_.width)) { breach(facts, site, 336, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 337, 0)?; }
if !((type_1_.dim == site.ty.dim)) { breach(facts, site, 338, 0)?; }
if !((type_1_.width == type_0_.width)) { breach(facts, site, 339, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f146(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 306, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 307, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 308, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 309, 0)?; }
if !((type_1_.dim == site.ty.dim)) { breach(facts, site, 310, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f147(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 306, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 311, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 312, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 313, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { breach(facts, site, 314, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f148(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 306, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 311, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 312, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f149(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 315, 0)?; }
}
{
if !(!(((facts.vulkan)) && !((facts.options.allow_vulkan_32_bit_bitwise))) || ((type_0_.width == 32))) { breach(facts, site, 316, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f150(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
f149(facts, site)?;
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 317, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 318, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 319, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 320, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f151(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
f149(facts, site)?;
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 317, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 321, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 322, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f152(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
f149(facts, site)?;
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 317, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f153(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 306, 0)?; }
}
f149(facts, site)?;
{
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 323, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f154(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 400, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { breach(facts, site, 401, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 402, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f155(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1035, 0)?; }
if !((((facts.op(site.operand(0)).is_constant())))) { breach(facts, site, 1036, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f156(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2) != 0)) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 747, 0)?; }
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0)) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 747, 0)?; }
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8) != 0)) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 747, 0)?; }
}
{
if !(!(((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 748, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f157(facts: &Facts, site: &Site) -> Check {
if (((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) {
{
if !(!((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0)))) || ((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0))))) { breach(facts, site, 758, 0)?; }
}
{
if !(!((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0)))) || ((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 759, 0)?; }
}
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8192) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4 | 8) != 0))) { breach(facts, site, 760, 0)?; }
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16384) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0))) { breach(facts, site, 761, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f158(facts: &Facts, site: &Site) -> Check {
f156(facts, site)?;
f157(facts, site)?;
{
if !!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) { breach(facts, site, 774, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
{
if !(!((facts.opencl)) || ((facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 2))) || (facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 3))) || (facts.int32(site.operand(0)).map(i128::from).is_none()))) { breach(facts, site, 1181, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f159(facts: &Facts, site: &Site) -> Check {
{
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2) != 0)) || !((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 749, 0)?; }
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4) != 0)) || !((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 749, 0)?; }
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (8) != 0)) || !((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 749, 0)?; }
}
{
if !(!(((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) || !((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 750, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && !((facts.int32(site.operand(1)).map(i128::from).is_none()))) || ((((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 757, 0)?; }
}
if (((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) {
{
if !(!((((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0)))) || ((((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4096) != 0))))) { breach(facts, site, 762, 0)?; }
}
{
if !(!((((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4096) != 0)))) || ((((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 763, 0)?; }
}
}
{
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (8192) != 0)) || ((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4 | 8) != 0))) { breach(facts, site, 764, 0)?; }
}
{
if !(!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16384) != 0)) || ((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2 | 8) != 0))) { breach(facts, site, 765, 0)?; }
}
{
if !!((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (32768) != 0)) { breach(facts, site, 775, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(1)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 777, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f160(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 10)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 7)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402))) { breach(facts, site, 539, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!((facts.vulkan)) || ((matches!(type_0_.storage.0, 2)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 11)) || (matches!(type_0_.storage.0, 5349)) || (matches!(type_0_.storage.0, 5402)))) { breach(facts, site, 540, 0)?; }
}
{
if !!((matches!(type_0_.storage.0, 7))) { breach(facts, site, 541, 0)?; }
}
}
{
if !(!((facts.opencl)) || ((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7)))))) { breach(facts, site, 542, 0)?; }
}
{
if !(!(((facts.opencl)) && ((facts.options.environment.release() < Version::new(2, 0)))) || !((matches!(type_0_.storage.0, 8)))) { breach(facts, site, 543, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f161(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 534, 0)?; }
}
f160(facts, site)?;
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { breach(facts, site, 555, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { breach(facts, site, 556, 0)?; }
}
f156(facts, site)?;
{
if !!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4 | 8) != 0)) { breach(facts, site, 756, 0)?; }
}
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
{
if !(!(((facts.opencl)) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1182, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f162(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_0_ = facts.ty(site.operand(0));
f160(facts, site)?;
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == type_3_.id))) { breach(facts, site, 551, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 552, 0)?; }
if !!((type_3_.holds(Content::MICROSCALING))) { breach(facts, site, 553, 0)?; }
}
if !(!((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { breach(facts, site, 554, 0)?; }
f156(facts, site)?;
{
if !!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0)) { breach(facts, site, 755, 0)?; }
}
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f163(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_0_ = facts.ty(site.operand(0));
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { breach(facts, site, 555, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { breach(facts, site, 556, 0)?; }
}
{
if !((type_3_.id == site.ty.id)) { breach(facts, site, 557, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f164(facts: &Facts, site: &Site) -> Check {
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0))))) && ((facts.has(Capability(5404)))))) { breach(facts, site, 535, 0)?; }
}
f160(facts, site)?;
f163(facts, site)?;
f156(facts, site)?;
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
{
if !(!(((facts.opencl)) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1182, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f165(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 536, 0)?; }
}
f160(facts, site)?;
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { breach(facts, site, 555, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { breach(facts, site, 556, 0)?; }
}
{
if !((type_4_.id == site.ty.id)) { breach(facts, site, 558, 0)?; }
}
{
if !((type_5_.id == site.ty.id)) { breach(facts, site, 559, 0)?; }
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2) != 0)) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 751, 0)?; }
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0)) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 751, 0)?; }
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8) != 0)) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 751, 0)?; }
}
{
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2) != 0)) || !((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 752, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4) != 0)) || !((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (8) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 752, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (8) != 0)) || !((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 752, 0)?; }
}
{
if !(!(((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 753, 0)?; }
}
{
if !(!(((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) || !((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 754, 0)?; }
}
if (((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) {
{
if !(!((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0)))) || ((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0))))) { breach(facts, site, 766, 0)?; }
}
{
if !(!((((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0)))) || ((((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4096) != 0))))) { breach(facts, site, 767, 0)?; }
}
{
if !(!((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0)))) || ((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 768, 0)?; }
}
{
if !(!((((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (64) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (256) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2048) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4096) != 0)))) || ((((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 769, 0)?; }
}
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (8192) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4 | 8) != 0))) { breach(facts, site, 770, 0)?; }
}
{
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (8192) != 0)) || ((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4 | 8) != 0))) { breach(facts, site, 771, 0)?; }
}
{
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16384) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0))) { breach(facts, site, 772, 0)?; }
}
{
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16384) != 0)) || ((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2 | 8) != 0))) { breach(facts, site, 773, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 778, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 779, 0)?; }
}
{
if !!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4 | 8) != 0)) { breach(facts, site, 782, 0)?; }
}
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))) { breach(facts, site, 783, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2) != 0)) || ((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 784, 0)?; }
if (((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) {
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (64) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (64) != 0))) { breach(facts, site, 785, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (256) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (256) != 0))) { breach(facts, site, 786, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (2048) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2048) != 0))) { breach(facts, site, 787, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (4096) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4096) != 0))) { breach(facts, site, 788, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (16384) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16384) != 0))) { breach(facts, site, 789, 0)?; }
if !(!((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0))) { breach(facts, site, 790, 0)?; }
if !(!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) || (((facts.int32(site.operand(3)).map(i128::from).unwrap_or(0) & (32768) != 0)) || ((facts.int32(site.operand(3)).map(i128::from).is_none())))) { breach(facts, site, 791, 0)?; }
}
f56(facts, site)?;
{
if !(!(((facts.opencl)) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1182, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f166(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 536, 0)?; }
}
f160(facts, site)?;
if !(!((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(12))))) { breach(facts, site, 555, 0)?; }
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { breach(facts, site, 556, 0)?; }
}
f156(facts, site)?;
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
{
if !(!(((facts.opencl)) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1182, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f167(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 536, 0)?; }
}
f160(facts, site)?;
f163(facts, site)?;
f156(facts, site)?;
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
{
if !(!(((facts.opencl)) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1182, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f168(facts: &Facts, site: &Site) -> Check {
{
if !!((matches!(site.ty.op.0, 19))) { breach(facts, site, 135, 0)?; }
}
if !(!(((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 0)))) || ((facts.has(Capability(4441))))) { breach(facts, site, 136, 0)?; }
if (!((facts.options.before_hlsl_legalization)) && !((facts.has(Capability(5390))))) {
{
if !!((matches!(site.ty.op.0, 27))) { breach(facts, site, 137, 0)?; }
if !(!((facts.has(Capability(1)))) || !((matches!(site.ty.op.0, 25)) || (matches!(site.ty.op.0, 26)))) { breach(facts, site, 138, 0)?; }
}
}
{
if !(!((matches!(site.ty.storage.0, 5349))) || !((matches!(facts.ty(facts.pointee(site.ty).innermost).op.0, 24)))) { breach(facts, site, 737, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f169(facts: &Facts, site: &Site) -> Check {
if !(!((site.operand(2).0 & (2) != 0)) || !((site.operand(2).0 & (1) != 0) || (site.operand(2).0 & (128) != 0) || (site.operand(2).0 & (256) != 0))) { breach(facts, site, 133, 0)?; }
if site.operand(2).0 & 64 != 0 && let each = site.parameters(2, Kind::LoopControl, 64) + 0 {
if !((site.operand(each).0 >= 1)) { breach(facts, site, 134, each)?; }
}
Ok(())
}

#[inline(never)]
fn f170(facts: &Facts, site: &Site) -> Check {
if !(!((site.operand(1).0 & (1) != 0)) || !((site.operand(1).0 & (2) != 0))) { breach(facts, site, 164, 0)?; }
Ok(())
}

#[inline(never)]
fn f171(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 129, 0)?; }
}
if !(((site.operands.len().saturating_sub(3) as u32) == 0) || ((site.operands.len().saturating_sub(3) as u32) == 2)) { breach(facts, site, 130, 0)?; }
if !(!((facts.version >= Version::new(1, 6))) || ((site.operand(1).0 != site.operand(2).0))) { breach(facts, site, 131, 0)?; }
super::branches::weights(facts, site)?;
Ok(())
}

#[inline(never)]
fn f172(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 132, 0)?; }
}
super::branches::cases(facts, site)?;
super::branches::distinct_cases(facts, site)?;
Ok(())
}

#[inline(never)]
fn f173(facts: &Facts, site: &Site) -> Check {
super::functions::ret(facts, site)?;
Ok(())
}

#[inline(never)]
fn f174(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !!((matches!(type_0_.op.0, 19))) { breach(facts, site, 127, 0)?; }
}
if !(!(((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 0))) && !(((facts.options.relax_logical_pointer || facts.options.before_hlsl_legalization)))) || ((facts.has(Capability(4441))))) { breach(facts, site, 128, 0)?; }
super::functions::ret(facts, site)?;
Ok(())
}

#[inline(never)]
fn f175(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 139, 0)?; }
if !((matches!(type_0_.storage.0, 7))) { breach(facts, site, 140, 0)?; }
}
if !(!((site.operand(1).0 != 0)) || ((facts.has(Capability(4))))) { breach(facts, site, 141, 0)?; }
Ok(())
}

#[inline(never)]
fn f176(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 34))) { breach(facts, site, 966, 0)?; }
}
{
if !((matches!(type_5_.op.0, 34))) { breach(facts, site, 967, 0)?; }
}
{
if !((matches!(type_1_.op.0, 32))) { breach(facts, site, 968, 0)?; }
if !((matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 5))) { breach(facts, site, 969, 0)?; }
if !((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 970, 0)?; }
}
{
if !((matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 5))) { breach(facts, site, 971, 0)?; }
if !((type_2_.storage.0 != type_1_.storage.0)) { breach(facts, site, 972, 0)?; }
if !((facts.pointee(type_2_).id == facts.pointee(type_1_).id)) { breach(facts, site, 973, 0)?; }
}
{
if !((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2)))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && !((matches!(facts.preamble.addressing.0, 2))))) { breach(facts, site, 974, 0)?; }
}
{
if !((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2)))) || (((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && !((matches!(facts.preamble.addressing.0, 2))))) { breach(facts, site, 975, 0)?; }
}
{
if !(!((facts.opencl)) || ((facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 2))) || (facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 3))) || (facts.int32(site.operand(0)).map(i128::from).is_none()))) { breach(facts, site, 1181, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f177(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 976, 0)?; }
}
{
if !((matches!(type_2_.op.0, 32))) { breach(facts, site, 977, 0)?; }
if !((matches!(facts.pointee(type_2_).op.0, 34))) { breach(facts, site, 978, 0)?; }
}
{
if !(!((facts.opencl)) || ((facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 2))) || (facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 3))) || (facts.int32(site.operand(0)).map(i128::from).is_none()))) { breach(facts, site, 1181, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f178(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 958, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 959, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f179(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 960, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 961, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f180(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 964, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 965, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f181(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 962, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 963, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f182(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1006, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((matches!(type_1_.op.0, 32))) { breach(facts, site, 1009, 0)?; }
if !((matches!(type_1_.storage.0, 8))) { breach(facts, site, 1010, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1011, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1012, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { breach(facts, site, 1028, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f183(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1006, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((matches!(type_1_.op.0, 32))) { breach(facts, site, 1009, 0)?; }
if !((matches!(type_1_.storage.0, 8))) { breach(facts, site, 1010, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1011, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1012, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { breach(facts, site, 1030, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f184(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1006, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((matches!(type_3_.op.0, 32))) { breach(facts, site, 1013, 0)?; }
if !((matches!(type_3_.storage.0, 8))) { breach(facts, site, 1014, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { breach(facts, site, 1015, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1016, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1017, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1018, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { breach(facts, site, 1028, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f185(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1006, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((matches!(type_3_.op.0, 32))) { breach(facts, site, 1013, 0)?; }
if !((matches!(type_3_.storage.0, 8))) { breach(facts, site, 1014, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { breach(facts, site, 1015, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1016, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1017, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1018, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { breach(facts, site, 1030, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f186(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 36))) { breach(facts, site, 1007, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1019, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1011, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1012, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { breach(facts, site, 1028, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f187(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 36))) { breach(facts, site, 1007, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1019, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1011, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1012, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { breach(facts, site, 1030, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f188(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { breach(facts, site, 1015, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1011, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1012, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0))) { breach(facts, site, 1028, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f189(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((matches!(type_1_.op.0, 36))) { breach(facts, site, 1015, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1011, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1012, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 1))) { breach(facts, site, 1030, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f190(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 36))) { breach(facts, site, 1020, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1033, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f191(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1006, 0)?; }
}
{
if !((matches!(type_0_.op.0, 38))) { breach(facts, site, 1008, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1021, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1022, 0)?; }
}
{
if !((matches!(type_0_.fields::<u32>(), 0)) || (matches!(type_0_.fields::<u32>(), 1))) { breach(facts, site, 1032, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f192(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 36))) { breach(facts, site, 1007, 0)?; }
}
{
if !((matches!(type_1_.op.0, 38))) { breach(facts, site, 1023, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1024, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1025, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1026, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 0))) { breach(facts, site, 1029, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f193(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 36))) { breach(facts, site, 1007, 0)?; }
}
{
if !((matches!(type_1_.op.0, 38))) { breach(facts, site, 1023, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1024, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1025, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1026, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 1))) { breach(facts, site, 1031, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f194(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_1_.op.0, 38))) { breach(facts, site, 1023, 0)?; }
}
{
if !((matches!(type_2_.op.0, 36))) { breach(facts, site, 1027, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1025, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1026, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 0))) { breach(facts, site, 1029, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f195(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(type_1_.op.0, 38))) { breach(facts, site, 1023, 0)?; }
}
{
if !((matches!(type_2_.op.0, 36))) { breach(facts, site, 1027, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1025, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1026, 0)?; }
}
{
if !((matches!(type_1_.fields::<u32>(), 1))) { breach(facts, site, 1031, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f196(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 35))) { breach(facts, site, 1179, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f197(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 35))) { breach(facts, site, 1177, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f198(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1169, 0)?; }
}
{
if !((matches!(type_0_.op.0, 35))) { breach(facts, site, 1179, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f199(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 35))) { breach(facts, site, 1179, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1180, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f200(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 37))) { breach(facts, site, 1178, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f201(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 30))) { breach(facts, site, 804, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { breach(facts, site, 805, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 806, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f202(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f73(facts, site)?;
if !!((site.operand(2).0 & (2) != 0)) { breach(facts, site, 903, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f203(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 808, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f73(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f204(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
if !!((site.operand(3).0 & (2) != 0)) { breach(facts, site, 904, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f205(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 900, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f206(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f73(facts, site)?;
if !!((site.operand(2).0 & (2) != 0)) { breach(facts, site, 903, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f207(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f73(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f208(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f79(facts, site)?;
if !!((site.operand(3).0 & (2) != 0)) { breach(facts, site, 904, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f209(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
f84(facts, site)?;
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 1)) { breach(facts, site, 832, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim > image_0_.axes())) { breach(facts, site, 839, 0)?; }
}
f79(facts, site)?;
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 900, 0)?; }
if !!((site.operand(3).0 & (32) != 0)) { breach(facts, site, 912, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(3).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f210(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 809, 0)?; }
}
{
if !!((matches!(image_0_.dim.0, 3))) { breach(facts, site, 810, 0)?; }
if !((image_0_.sampled == 1)) { breach(facts, site, 811, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f73(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
if !!((site.operand(2).0 & (512) != 0)) { breach(facts, site, 919, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 954, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::subpass_origin(facts, site)?;
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f211(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 814, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(2)).is_constant()))))) { breach(facts, site, 815, 0)?; }
}
{
if !((matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 3)) || (matches!(image_0_.dim.0, 4))) { breach(facts, site, 816, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
if !(!((site.operand(3).0 & (1) != 0) || (site.operand(3).0 & (2) != 0)) || ((facts.has(Capability(5009))))) { breach(facts, site, 902, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f212(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
f78(facts, site)?;
{
if !((matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 3)) || (matches!(image_0_.dim.0, 4))) { breach(facts, site, 816, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) { breach(facts, site, 833, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
f79(facts, site)?;
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 900, 0)?; }
if !!((site.operand(3).0 & (2) != 0)) { breach(facts, site, 904, 0)?; }
if !!((site.operand(3).0 & (4) != 0)) { breach(facts, site, 908, 0)?; }
if !(!((site.operand(3).0 & (128) != 0)) || ((site.operand(3).0 & (4) != 0))) { breach(facts, site, 914, 0)?; }
if !!((site.operand(3).0 & (256) != 0)) { breach(facts, site, 917, 0)?; }
if !!((site.operand(3).0 & (512) != 0)) { breach(facts, site, 920, 0)?; }
f81(facts, site)?;
if site.operand(3).0 & 2 != 0 && let each = site.parameters(3, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f213(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 879, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 880, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f214(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 538, 0)?; }
}
f160(facts, site)?;
{
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 550, 0)?; }
}
f156(facts, site)?;
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f215(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
f160(facts, site)?;
{
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 550, 0)?; }
}
f156(facts, site)?;
{
if !!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0)) { breach(facts, site, 755, 0)?; }
}
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f216(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
f201(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 808, 0)?; }
}
f92(facts, site)?;
{
if !!((matches!(image_0_.dim.0, 6))) { breach(facts, site, 825, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !(!((facts.vulkan)) || ((texel_.dim == 4))) { breach(facts, site, 828, 0)?; }
}
if ((facts.opencl)) {
{
if !(!((image_0_.depth != 0)) || ((texel_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 829, 0)?; }
}
{
if !(!((image_0_.depth == 0)) || ((texel_.dim == 4))) { breach(facts, site, 830, 0)?; }
}
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
f93(facts, site)?;
f73(facts, site)?;
if !!((site.operand(2).0 & (1) != 0)) { breach(facts, site, 899, 0)?; }
if !(!((site.operand(2).0 & (2) != 0)) || ((facts.has(Capability(5015))))) { breach(facts, site, 906, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 907, 0)?; }
if !(!((facts.opencl)) || !((site.operand(2).0 & (8) != 0))) { breach(facts, site, 910, 0)?; }
if !!((site.operand(2).0 & (32) != 0)) { breach(facts, site, 911, 0)?; }
if !(!((site.operand(2).0 & (128) != 0)) || ((site.operand(2).0 & (4) != 0))) { breach(facts, site, 913, 0)?; }
if !!((site.operand(2).0 & (256) != 0)) { breach(facts, site, 916, 0)?; }
f75(facts, site)?;
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 954, each)?; }
}
if !(!(((facts.vulkan)) && ((site.operand(2).0 & (16) != 0))) || ((facts.options.allow_offset_texture_operand) || (facts.options.before_hlsl_legalization))) { breach(facts, site, 955, 0)?; }
super::images::subpass_origin(facts, site)?;
super::images::not_processed(facts, site)?;
if !(!((facts.vulkan)) || !((site.operand(2).0 & (16) != 0) || (site.operand(2).0 & (8) != 0))) { breach(facts, site, 956, 0)?; }
Ok(())
}

#[inline(never)]
fn f217(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1174, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f218(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 322))) { breach(facts, site, 111, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f219(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 38))) { breach(facts, site, 1034, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f220(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 327))) { breach(facts, site, 560, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 561, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f221(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 327))) { breach(facts, site, 562, 0)?; }
}
f156(facts, site)?;
f157(facts, site)?;
{
if !!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) { breach(facts, site, 774, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f222(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 979, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f223(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 979, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 980, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f224(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 979, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 981, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f225(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 982, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 983, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 984, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f226(facts: &Facts, site: &Site) -> Check {
f225(facts, site)?;
{
if !(!((facts.version < Version::new(1, 5))) || ((((facts.op(site.operand(2)).is_constant()))))) { breach(facts, site, 985, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f227(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 982, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 983, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f228(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 990, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 991, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f229(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 979, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 993, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f230(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 979, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 993, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 994, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f231(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 992, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 995, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2)))) { breach(facts, site, 996, 0)?; }
Ok(())
}

#[inline(never)]
fn f232(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 992, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 993, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f233(facts: &Facts, site: &Site) -> Check {
f225(facts, site)?;
Ok(())
}

#[inline(never)]
fn f234(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 1002, 0)?; }
}
if !(!!((matches!(site.operand(1).0, 0)) || (matches!(site.operand(1).0, 1)) || (matches!(site.operand(1).0, 2))) || ((site.operands.len() > 3))) { breach(facts, site, 1003, 0)?; }
if site.operands.len() > 3 {
if !(!((matches!(site.operand(1).0, 6 | 7 | 8))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { breach(facts, site, 1004, 0)?; }
}
if site.operands.len() > 3 {
if !(!!((matches!(site.operand(1).0, 6 | 7 | 8))) || (((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((facts.op(site.operand(3)).is_constant())))))) { breach(facts, site, 1005, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f235(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1001, 0)?; }
}
f234(facts, site)?;
Ok(())
}

#[inline(never)]
fn f236(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 997, 0)?; }
}
f234(facts, site)?;
Ok(())
}

#[inline(never)]
fn f237(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1000, 0)?; }
}
f234(facts, site)?;
Ok(())
}

#[inline(never)]
fn f238(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 998, 0)?; }
}
f234(facts, site)?;
Ok(())
}

#[inline(never)]
fn f239(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 999, 0)?; }
}
f234(facts, site)?;
Ok(())
}

#[inline(never)]
fn f240(facts: &Facts, site: &Site) -> Check {
f225(facts, site)?;
{
if !((((facts.op(site.operand(2)).is_constant())))) { breach(facts, site, 986, 0)?; }
}
{
if !((facts.value(site.operand(2)).is_none_or(|value| value <= 2))) { breach(facts, site, 1173, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f241(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.id != site.ty.id)) { breach(facts, site, 426, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
super::composites::copy_logical(facts, site)?;
Ok(())
}

#[inline(never)]
fn f242(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 519, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 520, 0)?; }
if !((type_0_.storage.0 == type_0_.storage.0)) { breach(facts, site, 521, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 522, 0)?; }
if !((type_1_.storage.0 == type_0_.storage.0)) { breach(facts, site, 523, 0)?; }
}
if !(!(((matches!(type_0_.op.0, 32))) && ((matches!(type_1_.op.0, 32)))) || ((type_1_.id == type_0_.id))) { breach(facts, site, 524, 0)?; }
{
if !(!((matches!(facts.preamble.addressing.0, 0))) || ((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)))) { breach(facts, site, 530, 0)?; }
}
if !(!(((matches!(facts.preamble.addressing.0, 0))) && ((matches!(type_0_.storage.0, 4)))) || ((facts.has(Capability(4442))))) { breach(facts, site, 531, 0)?; }
{
if !!((matches!(type_0_.storage.0, 5349))) { breach(facts, site, 532, 0)?; }
}
if !(!!((matches!(facts.preamble.addressing.0, 1)) || (matches!(facts.preamble.addressing.0, 2))) || ((facts.has(Capability(4441))))) { breach(facts, site, 533, 0)?; }
Ok(())
}

#[inline(never)]
fn f243(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 525, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 526, 0)?; }
if !((type_0_.id == type_0_.id)) { breach(facts, site, 527, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 528, 0)?; }
if !((type_1_.id == type_0_.id)) { breach(facts, site, 529, 0)?; }
}
{
if !(!((matches!(facts.preamble.addressing.0, 0))) || ((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)))) { breach(facts, site, 530, 0)?; }
}
if !(!(((matches!(facts.preamble.addressing.0, 0))) && ((matches!(type_0_.storage.0, 4)))) || ((facts.has(Capability(4442))))) { breach(facts, site, 531, 0)?; }
{
if !!((matches!(type_0_.storage.0, 5349))) { breach(facts, site, 532, 0)?; }
}
if !(!!((matches!(facts.preamble.addressing.0, 1)) || (matches!(facts.preamble.addressing.0, 2))) || ((facts.has(Capability(4441))))) { breach(facts, site, 533, 0)?; }
Ok(())
}

#[inline(never)]
fn f244(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 25))) { breach(facts, site, 803, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 881, 0)?; }
}
{
if !((matches!(image_0_.dim.0, 4173))) { breach(facts, site, 882, 0)?; }
}
{
if !(((facts.ty(site.ty.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 883, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 886, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f245(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 884, 0)?; }
}
if site.operands.len() > 0 {
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 887, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f246(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 885, 0)?; }
}
if site.operands.len() > 0 {
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 887, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f247(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 56, 0)?; }
if !(((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 57, 0)?; }
}
if site.operands.len() > 1 {
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 58, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 59, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { breach(facts, site, 60, 0)?; }
}
if site.operands.len() > 2 {
if !((((facts.op(site.operand(2)).is_constant())))) { breach(facts, site, 61, 0)?; }
if !((matches!(type_2_.op.0, 28))) { breach(facts, site, 62, 0)?; }
if !((facts.element(type_2_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 63, 0)?; }
}
if site.operands.len() > 2 {
if !((facts.value(type_2_.operand(1)).zip(facts.value(site.operand(1))).is_none_or(|(own, other)| own == other))) { breach(facts, site, 701, 0)?; }
}
super::tensors::tensor_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f248(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((matches!(site.ty.op.0, 28)))) { breach(facts, site, 710, 0)?; }
if !((facts.ty(site.ty.component).fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (facts.ty(site.ty.component).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 711, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4163))) { breach(facts, site, 712, 0)?; }
}
{
if !((facts.ty(site.ty.component).id == facts.element(type_0_).id)) { breach(facts, site, 713, 0)?; }
}
{
if !((facts.ty(type_0_.operand(1)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 714, 0)?; }
}
{
if !((matches!(type_1_.op.0, 28))) { breach(facts, site, 715, 0)?; }
if !((facts.element(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 716, 0)?; }
if !((facts.value(type_1_.operand(1)).zip(facts.value(type_0_.operand(1))).is_none_or(|(own, other)| own == other))) { breach(facts, site, 717, 0)?; }
}
if !(!((site.operand(2).0 & (4 | 8) != 0)) || ((site.operand(2).0 & (16) != 0))) { breach(facts, site, 718, 0)?; }
if !!((site.operand(2).0 & (4) != 0)) { breach(facts, site, 723, 0)?; }
if site.operand(2).0 & 2 != 0 && let each = site.parameters(2, Kind::TensorOperands, 2) + 0 {
if !((facts.ty(facts.ty(site.operand(each)).component).id == facts.element(type_0_).id)) { breach(facts, site, 724, each)?; }
}
Ok(())
}

#[inline(never)]
fn f249(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((type_2_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((matches!(type_2_.op.0, 28)))) { breach(facts, site, 719, 0)?; }
if !((facts.ty(type_2_.component).fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))) || (facts.ty(type_2_.component).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 720, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4163))) { breach(facts, site, 712, 0)?; }
}
{
if !((facts.ty(type_2_.component).id == facts.element(type_0_).id)) { breach(facts, site, 721, 0)?; }
}
{
if !((facts.ty(type_0_.operand(1)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 714, 0)?; }
}
{
if !((matches!(type_1_.op.0, 28))) { breach(facts, site, 715, 0)?; }
if !((facts.element(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 716, 0)?; }
if !((facts.value(type_1_.operand(1)).zip(facts.value(type_0_.operand(1))).is_none_or(|(own, other)| own == other))) { breach(facts, site, 717, 0)?; }
}
if !(!((site.operand(3).0 & (4 | 8) != 0)) || ((site.operand(3).0 & (16) != 0))) { breach(facts, site, 722, 0)?; }
if !!((site.operand(3).0 & (8) != 0) || (site.operand(3).0 & (2) != 0)) { breach(facts, site, 725, 0)?; }
Ok(())
}

#[inline(never)]
fn f250(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 726, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4163))) { breach(facts, site, 727, 0)?; }
if !((facts.ty(type_0_.operand(1)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 728, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 729, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 730, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 0))) { breach(facts, site, 731, 0)?; }
if !((facts.value(site.operand(1)).zip(facts.value(type_0_.operand(1))).is_none_or(|(own, other)| own < other))) { breach(facts, site, 732, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f251(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 4163))) { breach(facts, site, 120, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f252(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 4183))) { breach(facts, site, 153, 0)?; }
}
super::graphs::entry_point(facts, site)?;
Ok(())
}

#[inline(never)]
fn f253(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 4190))) { breach(facts, site, 152, 0)?; }
}
super::graphs::ports(facts, site)?;
Ok(())
}

#[inline(never)]
fn f254(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 154, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 155, each)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(0)).is_constant()))))) { breach(facts, site, 157, 0)?; }
}
for each in 1..site.operands.len() {
if !(!((facts.vulkan)) || ((((facts.op(site.operand(each)).is_constant()))))) { breach(facts, site, 158, each)?; }
}
Ok(())
}

#[inline(never)]
fn f255(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 156, 0)?; }
}
for each in 2..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 155, each)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(1)).is_constant()))))) { breach(facts, site, 159, 0)?; }
}
for each in 2..site.operands.len() {
if !(!((facts.vulkan)) || ((((facts.op(site.operand(each)).is_constant()))))) { breach(facts, site, 160, each)?; }
}
Ok(())
}

#[inline(never)]
fn f256(facts: &Facts, site: &Site) -> Check {
for each in 1..site.operands.len() {
if !((facts.def(site.operand(each)).role.has(Role::TYPE))) { breach(facts, site, 64, each)?; }
if !(((matches!(facts.ty(site.operand(each)).op.0, 4163))) || ((((((matches!(facts.ty(site.operand(each)).op.0, 28))) || ((matches!(facts.ty(site.operand(each)).op.0, 29)))))) && ((matches!(facts.element(facts.ty(site.operand(each))).op.0, 4163))))) { breach(facts, site, 65, each)?; }
}
if !(((site.operands.len().saturating_sub(1) as u32) > site.operand(0).0)) { breach(facts, site, 151, 0)?; }
Ok(())
}

#[inline(never)]
fn f257(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 391, 0)?; }
if !(!((facts.vulkan)) || ((site.ty.holds(Content::SUB_BYTE)))) { breach(facts, site, 392, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 393, 0)?; }
if !(!((facts.vulkan)) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 394, 0)?; }
}
{
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 395, 0)?; }
if !((type_0_.width > site.ty.width)) { breach(facts, site, 396, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 397, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f258(facts: &Facts, site: &Site) -> Check {
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 4)) || (matches!(site.operand(0).0, 0)) || (matches!(site.operand(0).0, 11)))) { breach(facts, site, 83, 0)?; }
Ok(())
}

#[inline(never)]
fn f259(facts: &Facts, site: &Site) -> Check {
let held_ = site.held(facts);
let type_2_ = facts.ty(site.operand(2));
{
if !((((matches!(site.ty.op.0, 4417))))) { breach(facts, site, 166, 0)?; }
}
if site.operands.len() > 1 {
if !((facts.def(site.operand(1)).role.has(Role::TYPE))) { breach(facts, site, 167, 0)?; }
}
if !((site.operands.len() > 1)) {
if !!((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 4))) { breach(facts, site, 168, 0)?; }
if ((facts.vulkan)) {
if !((matches!(site.operand(0).0, 0))) { breach(facts, site, 169, 0)?; }
{
if !((facts.is_in_descriptor_heap(site.id))) { breach(facts, site, 170, 0)?; }
}
}
}
if ((site.operands.len() > 2)) {
if site.operands.len() > 2 {
if !(((((facts.op(site.operand(2)).is_constant())))) || (((facts.op(site.operand(2)).is_variable())) && !((matches!(type_2_.storage.0, 7))))) { breach(facts, site, 199, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.id == held_.id)) { breach(facts, site, 200, 0)?; }
}
if ((facts.vulkan)) {
if site.operands.len() > 2 {
if !(!((matches!(site.operand(0).0, 4))) || ((matches!(facts.op(site.operand(2)).0, 46)))) { breach(facts, site, 201, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 3)) || (matches!(site.operand(0).0, 4))) { breach(facts, site, 174, 0)?; }
}
if !!((matches!(site.operand(0).0, 1 | 5385 | 5402 | 5411))) { breach(facts, site, 175, 0)?; }
}
if ((held_.holds(Content::BOOL))) {
if !(!(((matches!(site.operand(0).0, 1 | 3))) && ((held_.holds(Content::USER_BOOL)))) || ((facts.decorations.has(site.id, Decoration(11))))) { breach(facts, site, 176, 0)?; }
if !((matches!(site.operand(0).0, 1 | 3)) || (matches!(site.operand(0).0, 0 | 4 | 5 | 6 | 7 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5385 | 5402 | 5411))) { breach(facts, site, 177, 0)?; }
}
if !(!((facts.vulkan)) || ((matches!(site.operand(0).0, 0 | 1 | 2 | 3 | 4 | 6 | 7 | 9 | 11 | 12 | 4172 | 4491 | 5068 | 5328 | 5329 | 5338 | 5339 | 5342 | 5343 | 5349 | 5385 | 5402 | 5411)))) { breach(facts, site, 178, 0)?; }
if !!((matches!(site.operand(0).0, 8)) || (matches!(site.operand(0).0, 5349))) { breach(facts, site, 179, 0)?; }
if !((((site.function.is_some())) && ((matches!(site.operand(0).0, 7)))) || (!((site.function.is_some())) && !((matches!(site.operand(0).0, 7))))) { breach(facts, site, 180, 0)?; }
if !((site.ty.storage.0 == site.operand(0).0)) { breach(facts, site, 181, 0)?; }
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) {
{
if !!((held_.holds(Content::COOPERATIVE_MATRIX))) { breach(facts, site, 182, 0)?; }
}
}
if (((facts.vulkan)) && ((held_.id != Id::NONE)) && (!((matches!(site.operand(0).0, 7))) || ((held_.holds(Content::RUNTIME_ARRAY)) || (held_.holds(Content::SMALL)) || (held_.holds(Content::SUB_BYTE))))) {
{
if !(!((matches!(site.operand(0).0, 9))) || ((matches!(held_.op.0, 30)))) { breach(facts, site, 183, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 2)) || (matches!(site.operand(0).0, 12))) || (((matches!(held_.op.0, 30))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && ((matches!(facts.element(held_).op.0, 30)))))) { breach(facts, site, 184, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 0))) || ((((((matches!(held_.op.0, 25))) || ((matches!(held_.op.0, 26))) || ((matches!(held_.op.0, 27))) || ((matches!(held_.op.0, 4163))) || ((matches!(held_.op.0, 5341)))))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && (((((matches!(facts.element(held_).op.0, 25))) || ((matches!(facts.element(held_).op.0, 26))) || ((matches!(facts.element(held_).op.0, 27))) || ((matches!(facts.element(held_).op.0, 4163))) || ((matches!(facts.element(held_).op.0, 5341))))))))) { breach(facts, site, 185, 0)?; }
}
if !(!(((facts.decorations.has(site.id, Decoration(18)))) || ((facts.decorations.has(held_.id, Decoration(18))))) || ((matches!(site.operand(0).0, 1 | 3)))) { breach(facts, site, 186, 0)?; }
{
if !(!(!((facts.has(Capability(5425)))) && !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)))) || !((held_.holds(Content::VECTOR_ID)))) { breach(facts, site, 187, 0)?; }
}
if ((facts.has(Capability(5425)))) {
if !(!((held_.holds(Content::LONG_VECTOR))) || ((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)) || (matches!(site.operand(0).0, 4)) || (matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343)))) { breach(facts, site, 188, 0)?; }
{
if !(!(((matches!(site.operand(0).0, 2 | 9 | 12 | 5349)) || (matches!(site.operand(0).0, 5343))) || (((matches!(site.operand(0).0, 4))) && ((facts.decorations.has(held_.id, Decoration(2)))))) || !((held_.holds(Content::SPECIALIZED_VECTOR)))) { breach(facts, site, 189, 0)?; }
}
}
if !(!((matches!(held_.op.0, 29))) || (((facts.has(Capability(5302)))) && ((matches!(site.operand(0).0, 0 | 2 | 12))))) { breach(facts, site, 190, 0)?; }
if !(!((matches!(facts.ty(held_.last_member()).op.0, 29))) || (((matches!(site.operand(0).0, 2))) || (((matches!(site.operand(0).0, 12))) && ((facts.decorations.has(held_.id, Decoration(2))))))) { breach(facts, site, 191, 0)?; }
}
{
if !(!((matches!(site.operand(0).0, 4172))) || (((matches!(facts.ty(held_.innermost).op.0, 25))) && ((matches!(facts.image(facts.ty(held_.innermost)).dim.0, 4173))))) { breach(facts, site, 192, 0)?; }
}
if ((matches!(site.operand(0).0, 4491))) {
if !((facts.has(Capability(4495)))) { breach(facts, site, 193, 0)?; }
{
if !(!((matches!(held_.op.0, 25))) || ((matches!(facts.image(held_).dim.0, 1)))) { breach(facts, site, 194, 0)?; }
}
{
if !(!((matches!(held_.op.0, 25))) || ((facts.image(held_).sampled == 1) || (facts.image(held_).sampled == 2))) { breach(facts, site, 195, 0)?; }
}
{
if !((facts.decorations.has(site.id, Decoration(34)))) { breach(facts, site, 196, 0)?; }
if !((facts.decorations.has(site.id, Decoration(33)))) { breach(facts, site, 197, 0)?; }
}
{
if !!((facts.decorations.has(site.id, Decoration(31)))) { breach(facts, site, 198, 0)?; }
}
}
if (((held_.holds(Content::LOGICAL_POINTER))) && (((((matches!(facts.preamble.addressing.0, 0)) || (matches!(facts.preamble.addressing.0, 5348))) && !(((facts.options.relax_logical_pointer || facts.options.before_hlsl_legalization))))))) {
{
if !!((held_.holds(Content::FIXED_POINTER))) { breach(facts, site, 202, 0)?; }
}
if !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6))) { breach(facts, site, 203, 0)?; }
}
super::declarations::narrow_variable(facts, site)?;
if (((held_.holds(Content::SPECIALIZED_ARRAY))) && ((facts.vulkan)) && !((matches!(site.operand(0).0, 7)) || (matches!(site.operand(0).0, 6)))) {
if !((((matches!(site.operand(0).0, 4))) && !((facts.decorations.has(held_.id, Decoration(2))))) || ((((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && !((facts.element(held_).holds(Content::SPECIALIZED_ARRAY)))) || (((matches!(site.operand(0).0, 1 | 3))) && (((((matches!(held_.op.0, 28))) || ((matches!(held_.op.0, 29)))))) && (((((matches!(facts.element(held_).op.0, 28))) || ((matches!(facts.element(held_).op.0, 29)))))) && !((facts.element(facts.element(held_)).holds(Content::SPECIALIZED_ARRAY))))) {
breach(facts, site, 204, 0)?;
}
}
Ok(())
}

#[inline(never)]
fn f260(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(site.ty.op.0, 4417))))) { breach(facts, site, 479, 0)?; }
}
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 480, 0)?; }
if !!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 481, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 482, 0)?; }
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 483, 0)?; }
if !((type_1_.storage.0 == site.ty.storage.0)) { breach(facts, site, 484, 0)?; }
}
for each in 2..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 485, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 486, each)?; }
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f261(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 1168, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1170, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f262(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1171, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f263(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(site.ty.op.0, 4417))))) { breach(facts, site, 479, 0)?; }
}
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 480, 0)?; }
if !!((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 481, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 482, 0)?; }
if !((type_1_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 483, 0)?; }
if !((type_1_.storage.0 == site.ty.storage.0)) { breach(facts, site, 484, 0)?; }
}
{
if !((!((facts.def(site.operand(2)).role.has(Role::TYPE))))) { breach(facts, site, 487, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 488, 0)?; }
}
for each in 3..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 485, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 486, each)?; }
}
{
if !(!((((facts.decorations.has(site.operand(0), Decoration(2))) || (facts.decorations.has(site.operand(0), Decoration(3)))))) || ((facts.value(site.operand(2)).is_none_or(|value| value == 0)))) { breach(facts, site, 490, 0)?; }
}
if ((facts.has(Capability(1)))) {
{
if !(!(((matches!(type_1_.storage.0, 2 | 9 | 12 | 5349))) || (((matches!(type_1_.storage.0, 4))) && ((facts.has(Capability(4428)))))) || ((facts.decorations.has(type_1_.id, Decoration(6)) || facts.decorations.has(type_1_.id, Decoration(5124))))) { breach(facts, site, 491, 0)?; }
}
}
super::chains::chain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f264(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 505, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 30))) { breach(facts, site, 511, 0)?; }
if !((matches!(facts.ty(type_0_.last_member()).op.0, 29))) { breach(facts, site, 512, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 513, 0)?; }
if !((((matches!(type_1_.op.0, 4417))))) { breach(facts, site, 514, 0)?; }
}
if !((site.operand(2).0 == (type_0_.members().len() as u32).wrapping_sub(1))) { breach(facts, site, 515, 0)?; }
{
if !(!(((facts.vulkan)) && ((matches!(type_1_.storage.0, 2)))) || !((facts.decorations.has(site.operand(0), Decoration(2))))) { breach(facts, site, 516, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f265(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0 | Traits::COOPERATIVE_NV.0 | Traits::COOPERATIVE_KHR.0)))) { breach(facts, site, 205, 0)?; }
}
{
if !(((type_0_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { breach(facts, site, 210, 0)?; }
}
{
if !(((type_1_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { breach(facts, site, 211, 0)?; }
}
{
if !(((type_2_.id == site.ty.id)) || ((matches!(site.ty.op.0, 5288)) || (matches!(site.ty.op.0, 4456)))) { breach(facts, site, 212, 0)?; }
}
super::cooperative::elementwise(facts, site)?;
Ok(())
}

#[inline(never)]
fn f266(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1169, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1170, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f267(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1169, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f268(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
f225(facts, site)?;
if site.operands.len() > 3 {
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 987, 0)?; }
if !((((facts.op(site.operand(3)).is_constant())))) { breach(facts, site, 988, 0)?; }
if !((facts.value(site.operand(3)).is_some_and(|value| value.count_ones() == 1)) || (facts.value(site.operand(3)).is_none())) { breach(facts, site, 989, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f269(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1171, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1172, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f270(facts: &Facts, site: &Site) -> Check {
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 5341))) { breach(facts, site, 1044, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1045, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1046, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1047, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1048, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1049, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1050, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1051, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1052, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1053, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(10)).0, 59))) && ((matches!(type_10_.storage.0, 5338)) || (matches!(type_10_.storage.0, 5342)))))) { breach(facts, site, 1054, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f271(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1058, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 59))) { breach(facts, site, 1059, 0)?; }
if !((matches!(type_1_.storage.0, 5328)) || (matches!(type_1_.storage.0, 5329))) { breach(facts, site, 1060, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f272(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5341))) { breach(facts, site, 398, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0))))))) { breach(facts, site, 399, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f273(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 276, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 277, 0)?; }
if !((type_0_.width == type_0_.width)) { breach(facts, site, 278, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 279, 0)?; }
if !((type_1_.width == type_0_.width)) { breach(facts, site, 280, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f274(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
if ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) {
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 285, 0)?; }
}
{
if !((site.ty.width >= 8)) { breach(facts, site, 286, 0)?; }
}
if !((site.operands.len() > 2)) { breach(facts, site, 287, 0)?; }
}
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) {
{
if !!((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 288, 0)?; }
if !(((type_1_.dim == type_0_.dim)) || ((type_1_.dim == 0)) || ((type_0_.dim == 0))) { breach(facts, site, 289, 0)?; }
}
{
if !((site.ty.width >= type_0_.width)) { breach(facts, site, 290, 0)?; }
}
}
Ok(())
}

#[inline(never)]
fn f275(facts: &Facts, site: &Site) -> Check {
f273(facts, site)?;
f274(facts, site)?;
Ok(())
}

#[inline(never)]
fn f276(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
f273(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 282, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { breach(facts, site, 283, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { breach(facts, site, 284, 0)?; }
}
f274(facts, site)?;
Ok(())
}

#[inline(never)]
fn f277(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f273(facts, site)?;
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { breach(facts, site, 284, 0)?; }
}
f274(facts, site)?;
Ok(())
}

#[inline(never)]
fn f278(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 276, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 277, 0)?; }
if !((type_0_.width == type_0_.width)) { breach(facts, site, 278, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 279, 0)?; }
if !((type_1_.width == type_0_.width)) { breach(facts, site, 280, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 281, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f279(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
if ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) {
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 285, 0)?; }
}
{
if !((site.ty.width >= 8)) { breach(facts, site, 286, 0)?; }
}
if !((site.operands.len() > 3)) { breach(facts, site, 287, 0)?; }
}
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) {
{
if !!((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 288, 0)?; }
if !(((type_1_.dim == type_0_.dim)) || ((type_1_.dim == 0)) || ((type_0_.dim == 0))) { breach(facts, site, 289, 0)?; }
}
{
if !((site.ty.width >= type_0_.width)) { breach(facts, site, 290, 0)?; }
}
}
Ok(())
}

#[inline(never)]
fn f280(facts: &Facts, site: &Site) -> Check {
f278(facts, site)?;
f279(facts, site)?;
Ok(())
}

#[inline(never)]
fn f281(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
f278(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 282, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { breach(facts, site, 283, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { breach(facts, site, 284, 0)?; }
}
f279(facts, site)?;
Ok(())
}

#[inline(never)]
fn f282(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f278(facts, site)?;
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))))) { breach(facts, site, 284, 0)?; }
}
f279(facts, site)?;
Ok(())
}

#[inline(never)]
fn f283(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 28, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 29, 0)?; }
}
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5118))))) { breach(facts, site, 30, 0)?; }
if !(!((type_0_.holds(Content::FLOAT8))) || ((facts.has(Capability(4213))))) { breach(facts, site, 31, 0)?; }
{
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 32, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 33, 0)?; }
}
{
if !((((facts.op(site.operand(2)).is_constant())))) { breach(facts, site, 34, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 35, 0)?; }
}
{
if !((((facts.op(site.operand(3)).is_constant())))) { breach(facts, site, 36, 0)?; }
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 37, 0)?; }
}
{
if !((((facts.op(site.operand(4)).is_constant())))) { breach(facts, site, 38, 0)?; }
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 39, 0)?; }
}
{
if !((facts.value(site.operand(1)).is_some_and(|value| matches!(value, 3))) || (facts.value(site.operand(1)).is_some_and(|value| matches!(value, 2))) || (facts.value(site.operand(1)).is_none())) { breach(facts, site, 563, 0)?; }
}
super::cooperative::matrix_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f284(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { breach(facts, site, 581, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 582, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349)))))) { breach(facts, site, 583, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 584, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 585, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 586, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 587, 0)?; }
}
if !(!((facts.value(site.operand(1)).is_some_and(|value| matches!(value, 0))) || (facts.value(site.operand(1)).is_some_and(|value| matches!(value, 1)))) || ((site.operands.len() > 2))) { breach(facts, site, 588, 0)?; }
if ((((facts.value(site.operand(1)).is_some_and(|value| matches!(value, 4202 | 4203)))))) {
if !((site.operands.len() > 2)) { breach(facts, site, 589, 0)?; }
if site.operands.len() > 2 {
if !((((facts.op(site.operand(2)).is_constant())))) { breach(facts, site, 590, 0)?; }
if !((facts.value(site.operand(2)).eq(&Some(1))) || (facts.value(site.operand(2)).eq(&Some(2))) || (facts.value(site.operand(2)).eq(&Some(4))) || (facts.value(site.operand(2)).is_none())) { breach(facts, site, 591, 0)?; }
}
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::strided(facts, site)?;
Ok(())
}

#[inline(never)]
fn f285(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_1_.op.0, 4456))) { breach(facts, site, 592, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 582, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349)))))) { breach(facts, site, 583, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 584, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 593, 0)?; }
if !((((facts.op(site.operand(2)).is_constant())))) { breach(facts, site, 594, 0)?; }
}
if site.operands.len() > 3 {
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 595, 0)?; }
}
if !(!((facts.value(site.operand(2)).is_some_and(|value| matches!(value, 0))) || (facts.value(site.operand(2)).is_some_and(|value| matches!(value, 1)))) || ((site.operands.len() > 3))) { breach(facts, site, 588, 0)?; }
if ((((facts.value(site.operand(2)).is_some_and(|value| matches!(value, 4202 | 4203)))))) {
if !((site.operands.len() > 3)) { breach(facts, site, 589, 0)?; }
if site.operands.len() > 3 {
if !((((facts.op(site.operand(3)).is_constant())))) { breach(facts, site, 596, 0)?; }
if !((facts.value(site.operand(3)).eq(&Some(1))) || (facts.value(site.operand(3)).eq(&Some(2))) || (facts.value(site.operand(3)).eq(&Some(4))) || (facts.value(site.operand(3)).is_none())) { breach(facts, site, 597, 0)?; }
}
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::strided(facts, site)?;
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f286(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { breach(facts, site, 607, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 608, 0)?; }
}
{
if !((matches!(type_1_.op.0, 4456))) { breach(facts, site, 609, 0)?; }
}
{
if !((matches!(type_2_.op.0, 4456))) { breach(facts, site, 610, 0)?; }
}
if !((facts.value(type_0_.operand(4)).is_some_and(|value| matches!(value, 0)))) { breach(facts, site, 611, 0)?; }
if !((facts.value(type_1_.operand(4)).is_some_and(|value| matches!(value, 1)))) { breach(facts, site, 612, 0)?; }
if !((facts.value(type_2_.operand(4)).is_some_and(|value| matches!(value, 2)))) { breach(facts, site, 613, 0)?; }
{
if !((facts.int32(type_1_.operand(1)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 614, 0)?; }
}
{
if !((facts.int32(type_2_.operand(1)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 615, 0)?; }
}
{
if !((facts.int32(site.ty.operand(1)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 616, 0)?; }
}
{
if !((facts.int32(type_2_.operand(1)).map(i128::from).zip(facts.int32(type_1_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 617, 0)?; }
if !((facts.int32(type_2_.operand(2)).map(i128::from).zip(facts.int32(type_0_.operand(2)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 618, 0)?; }
if !((facts.int32(type_2_.operand(3)).map(i128::from).zip(facts.int32(type_1_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 619, 0)?; }
}
{
if !((facts.int32(site.ty.operand(1)).map(i128::from).zip(facts.int32(type_1_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 620, 0)?; }
if !((facts.int32(site.ty.operand(2)).map(i128::from).zip(facts.int32(type_0_.operand(2)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 621, 0)?; }
if !((facts.int32(site.ty.operand(3)).map(i128::from).zip(facts.int32(type_1_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 622, 0)?; }
}
{
if !((facts.int32(site.ty.operand(1)).map(i128::from).zip(facts.int32(type_2_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 623, 0)?; }
if !((facts.int32(site.ty.operand(2)).map(i128::from).zip(facts.int32(type_2_.operand(2)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 624, 0)?; }
if !((facts.int32(site.ty.operand(3)).map(i128::from).zip(facts.int32(type_2_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 625, 0)?; }
}
{
if !((facts.int32(type_1_.operand(2)).map(i128::from).zip(facts.int32(type_0_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 626, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f287(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 4456))) { breach(facts, site, 565, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 566, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f288(facts: &Facts, site: &Site) -> Check {
{
if !(((((facts.op(site.operand(0)).is_constant())))) || ((matches!(facts.op(site.operand(0)).0, 1))) || ((matches!(facts.op(site.operand(0)).0, 5158)))) { breach(facts, site, 106, 0)?; }
}
{
if !!((facts.op(site.operand(0)).is_spec_constant())) { breach(facts, site, 108, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
{
if !(((((facts.op(site.ty.id).is_composite_type())))) || (((((matches!(site.ty.op.0, 4163))) && ((matches!(facts.ty(site.ty.operand(2)).op.0, 28))))))) { breach(facts, site, 420, 0)?; }
}
super::composites::replicate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f289(facts: &Facts, site: &Site) -> Check {
{
if !(((((facts.op(site.operand(0)).is_constant())))) || ((matches!(facts.op(site.operand(0)).0, 1))) || ((matches!(facts.op(site.operand(0)).0, 5158)))) { breach(facts, site, 106, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
{
if !(((((facts.op(site.ty.id).is_composite_type())))) || (((((matches!(site.ty.op.0, 4163))) && ((matches!(facts.ty(site.ty.operand(2)).op.0, 28))))))) { breach(facts, site, 420, 0)?; }
}
super::composites::replicate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f290(facts: &Facts, site: &Site) -> Check {
{
if !((((((facts.op(site.ty.id).is_composite_type())))) && !((matches!(site.ty.op.0, 29)))) || (((((matches!(site.ty.op.0, 4163))) && ((matches!(facts.ty(site.ty.operand(2)).op.0, 28))))))) { breach(facts, site, 419, 0)?; }
}
{
if !(((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) { breach(facts, site, 432, 0)?; }
}
super::composites::replicate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f291(facts: &Facts, site: &Site) -> Check {
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { breach(facts, site, 1061, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { breach(facts, site, 1062, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1063, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1064, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1065, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1066, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1067, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1068, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1069, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f292(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { breach(facts, site, 1061, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { breach(facts, site, 1062, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f293(facts: &Facts, site: &Site) -> Check {
f292(facts, site)?;
Ok(())
}

#[inline(never)]
fn f294(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { breach(facts, site, 1061, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { breach(facts, site, 1062, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1070, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f295(facts: &Facts, site: &Site) -> Check {
f292(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1073, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f296(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.op(site.operand(0)).0, 59)) || (matches!(facts.op(site.operand(0)).0, 55)) || (matches!(facts.op(site.operand(0)).0, 65)) || (matches!(facts.op(site.operand(0)).0, 66))) { breach(facts, site, 1061, 0)?; }
if !((matches!(facts.pointee(type_0_).op.0, 4472))) { breach(facts, site, 1062, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1071, 0)?; }
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 1072, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f297(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1075, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f298(facts: &Facts, site: &Site) -> Check {
super::images::processing(facts, site)?;
Ok(())
}

#[inline(never)]
fn f299(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 433, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 434, 0)?; }
}
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 435, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 436, 0)?; }
}
super::composites::array_cast(facts, site)?;
Ok(())
}

#[inline(never)]
fn f300(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { breach(facts, site, 439, 0)?; }
}
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 440, 0)?; }
}
super::cooperative::array_conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f301(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 441, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 442, 0)?; }
}
super::cooperative::array_conversion(facts, site)?;
Ok(())
}

#[inline(never)]
fn f302(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 433, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 434, 0)?; }
}
{
if !((matches!(type_0_.op.0, 28))) { breach(facts, site, 435, 0)?; }
if !((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(type_0_).fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 436, 0)?; }
}
{
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { breach(facts, site, 437, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 438, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f303(facts: &Facts, site: &Site) -> Check {
let texel_ = site.texel(facts);
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(type_0_.op.0, 27))) { breach(facts, site, 802, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 807, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 814, 0)?; }
}
{
if !(!((facts.vulkan)) || ((((facts.op(site.operand(2)).is_constant()))))) { breach(facts, site, 815, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 817, 0)?; }
if !((facts.value(site.operand(3)).is_none_or(|value| value >= 0))) { breach(facts, site, 818, 0)?; }
if !((facts.value(site.operand(3)).is_none_or(|value| value <= 3))) { breach(facts, site, 819, 0)?; }
}
{
if !((matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 3)) || (matches!(image_0_.dim.0, 4))) { breach(facts, site, 816, 0)?; }
}
{
if !((image_0_.multisampled == 0)) { breach(facts, site, 820, 0)?; }
}
{
if !((texel_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 826, 0)?; }
}
{
if !((texel_.dim == 4)) { breach(facts, site, 831, 0)?; }
}
{
if !(((facts.ty(texel_.component).id == facts.ty(image_0_.texel).id)) || ((matches!(facts.ty(image_0_.texel).op.0, 19)))) { breach(facts, site, 834, 0)?; }
}
{
if !((type_1_.dim >= image_0_.axes())) { breach(facts, site, 838, 0)?; }
}
if !(!((image_0_.multisampled != 0)) || ((site.operand(4).0 & (64) != 0))) { breach(facts, site, 895, 0)?; }
if !(!((image_0_.multisampled == 0)) || !((site.operand(4).0 & (64) != 0))) { breach(facts, site, 896, 0)?; }
if (((facts.vulkan)) && !((matches!(image_0_.format.0, 0))) && ((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) {
if !(!(((site.operand(4).0 & (4096) != 0)) || (!((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && !((site.operand(4).0 & (8192) != 0)))) || ((matches!(image_0_.format.0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)))) { breach(facts, site, 891, 0)?; }
if !(!(!((site.operand(4).0 & (4096) != 0)) && (((facts.ty(image_0_.texel).fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((site.operand(4).0 & (8192) != 0)))) || !((matches!(image_0_.format.0, 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 41)))) { breach(facts, site, 892, 0)?; }
}
{
if !(!((site.operand(4).0 & (4096) != 0)) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 897, 0)?; }
}
{
if !(!((site.operand(4).0 & (8192) != 0)) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 898, 0)?; }
}
if !!((site.operand(4).0 & (1) != 0)) { breach(facts, site, 901, 0)?; }
if !!((site.operand(4).0 & (2) != 0)) { breach(facts, site, 905, 0)?; }
if !!((site.operand(4).0 & (4) != 0)) { breach(facts, site, 909, 0)?; }
if !(!((site.operand(4).0 & (128) != 0)) || ((site.operand(4).0 & (4) != 0))) { breach(facts, site, 915, 0)?; }
if !!((site.operand(4).0 & (256) != 0)) { breach(facts, site, 918, 0)?; }
if !!((site.operand(4).0 & (512) != 0)) { breach(facts, site, 921, 0)?; }
if !(!((site.operand(4).0 & (8) != 0)) || !((site.operand(4).0 & (16) != 0) || (site.operand(4).0 & (32) != 0) || (site.operand(4).0 & (65536) != 0))) { breach(facts, site, 948, 0)?; }
if !(!((site.operand(4).0 & (16) != 0)) || !((site.operand(4).0 & (32) != 0) || (site.operand(4).0 & (65536) != 0))) { breach(facts, site, 949, 0)?; }
if !(!((site.operand(4).0 & (32) != 0)) || !((site.operand(4).0 & (65536) != 0))) { breach(facts, site, 950, 0)?; }
if !(!((site.operand(4).0 & (2) != 0)) || !((site.operand(4).0 & (4) != 0))) { breach(facts, site, 951, 0)?; }
if !(!((site.operand(4).0 & (256 | 512) != 0)) || ((site.operand(4).0 & (1024) != 0))) { breach(facts, site, 952, 0)?; }
{
if !(!((site.operand(4).0 & (1) != 0) || (site.operand(4).0 & (2) != 0) || (site.operand(4).0 & (128) != 0)) || (((((matches!(image_0_.dim.0, 0)) || (matches!(image_0_.dim.0, 1)) || (matches!(image_0_.dim.0, 2)) || (matches!(image_0_.dim.0, 3))))) && ((image_0_.multisampled == 0)))) { breach(facts, site, 927, 0)?; }
}
{
if !(!((site.operand(4).0 & (8 | 32) != 0) || (site.operand(4).0 & (16) != 0)) || !((matches!(image_0_.dim.0, 3)))) { breach(facts, site, 928, 0)?; }
}
if site.operand(4).0 & 1 != 0 && let each = site.parameters(4, Kind::ImageOperands, 1) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 929, each)?; }
}
if site.operand(4).0 & 128 != 0 && let each = site.parameters(4, Kind::ImageOperands, 128) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 930, each)?; }
}
if site.operand(4).0 & 4 != 0 && let each = site.parameters(4, Kind::ImageOperands, 4) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 931, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 932, each)?; }
}
if site.operand(4).0 & 4 != 0 && let each = site.parameters(4, Kind::ImageOperands, 4) + 1 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 931, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 932, each)?; }
}
if site.operand(4).0 & 8 != 0 && let each = site.parameters(4, Kind::ImageOperands, 8) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 933, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 934, each)?; }
}
if site.operand(4).0 & 16 != 0 && let each = site.parameters(4, Kind::ImageOperands, 16) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 935, each)?; }
if !((facts.ty(site.operand(each)).dim == image_0_.plane())) { breach(facts, site, 936, each)?; }
}
if site.operand(4).0 & 32 != 0 && let each = site.parameters(4, Kind::ImageOperands, 32) + 0 {
if !((matches!(facts.ty(site.operand(each)).op.0, 28))) { breach(facts, site, 937, each)?; }
if !(((facts.length(facts.ty(site.operand(each))).unwrap_or(0) as u32) == 4)) { breach(facts, site, 938, each)?; }
if !((facts.element(facts.ty(site.operand(each))).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 939, each)?; }
}
if site.operand(4).0 & 8 != 0 && let each = site.parameters(4, Kind::ImageOperands, 8) + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 940, each)?; }
}
if site.operand(4).0 & 32 != 0 && let each = site.parameters(4, Kind::ImageOperands, 32) + 0 {
if !((((facts.op(site.operand(each)).is_constant())))) { breach(facts, site, 941, each)?; }
}
if site.operand(4).0 & 64 != 0 && let each = site.parameters(4, Kind::ImageOperands, 64) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 942, each)?; }
}
if site.operand(4).0 & 2 != 0 && let each = site.parameters(4, Kind::ImageOperands, 2) + 0 {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 953, each)?; }
}
super::images::not_processed(facts, site)?;
Ok(())
}

#[inline(never)]
fn f304(facts: &Facts, site: &Site) -> Check {
{
if !(((((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0))))))) { breach(facts, site, 150, 0)?; }
}
{
if !(!((facts.vulkan)) || ((facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 3))) || (facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 1))) || (facts.int32(site.operand(0)).map(i128::from).is_none()))) { breach(facts, site, 792, 0)?; }
}
{
if !(!((facts.opencl)) || ((facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 3))) || (facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 2))) || (facts.int32(site.operand(0)).map(i128::from).is_some_and(|value| matches!(value, 1))) || (facts.int32(site.operand(0)).map(i128::from).is_none()))) { breach(facts, site, 793, 0)?; }
}
super::scopes::clock(facts, site)?;
Ok(())
}

#[inline(never)]
fn f305(facts: &Facts, site: &Site) -> Check {
if !((matches!(site.operand(0).0, 2)) || (matches!(site.operand(0).0, 12))) { breach(facts, site, 84, 0)?; }
Ok(())
}

#[inline(never)]
fn f306(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.storage.0, 12)) || (matches!(site.ty.storage.0, 2))) { breach(facts, site, 517, 0)?; }
}
{
if !((matches!(facts.decorations.built_in(facts.root(site.operand(0)).untyped).map_or(u32::MAX, u32::from), 5123))) { breach(facts, site, 518, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f307(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 142, 0)?; }
if !!((matches!(type_0_.op.0, 19))) { breach(facts, site, 143, 0)?; }
if !!((type_0_.holds(Content::BOOL)) || (type_0_.holds(Content::OPAQUE)) || (type_0_.holds(Content::RESOURCE)) || (type_0_.holds(Content::LOGICAL_POINTER))) { breach(facts, site, 144, 0)?; }
}
super::composites::abort(facts, site)?;
Ok(())
}

#[inline(never)]
fn f308(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
let image_0_ = facts.image(type_0_);
{
if !((matches!(facts.op(site.operand(0)).0, 25))) { breach(facts, site, 842, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 843, 0)?; }
if !((((matches!(type_1_.op.0, 4417))))) { breach(facts, site, 844, 0)?; }
}
{
if !((matches!(site.ty.storage.0, 11))) { breach(facts, site, 845, 0)?; }
}
{
if !((!((facts.def(site.operand(2)).role.has(Role::TYPE))))) { breach(facts, site, 850, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 851, 0)?; }
}
{
if !((!((facts.def(site.operand(3)).role.has(Role::TYPE))))) { breach(facts, site, 852, 0)?; }
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 853, 0)?; }
}
{
if !(((((matches!(site.ty.op.0, 4417))))) || ((facts.pointee(site.ty).id == facts.ty(image_0_.texel).id)) || ((((((matches!(image_0_.format.0, 7)) || (matches!(image_0_.format.0, 2))) && ((facts.has(Capability(5404))))))) && ((facts.ty(image_0_.texel).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((((matches!(image_0_.format.0, 7))) && ((facts.pointee(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0))))) || (((matches!(image_0_.format.0, 2))) && ((facts.pointee(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0)))))))) { breach(facts, site, 854, 0)?; }
}
{
if !!((matches!(image_0_.dim.0, 6)) || (matches!(image_0_.dim.0, 4173))) { breach(facts, site, 855, 0)?; }
}
{
if !(!((image_0_.multisampled == 0)) || ((((facts.value(site.operand(3)).eq(&Some(0))))))) { breach(facts, site, 857, 0)?; }
}
{
if !((type_2_.dim >= image_0_.axes())) { breach(facts, site, 861, 0)?; }
}
{
if !(!((facts.vulkan)) || (((((matches!(image_0_.format.0, 40 | 41)) || (matches!(image_0_.format.0, 3)) || (matches!(image_0_.format.0, 24)) || (matches!(image_0_.format.0, 33))) || (((((matches!(image_0_.format.0, 7)) || (matches!(image_0_.format.0, 2))) && ((facts.has(Capability(5404))))))))))) { breach(facts, site, 862, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f309(facts: &Facts, site: &Site) -> Check {
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 112, 0)?; }
}
{
if !((facts.op(site.operand(0)).is_descriptor_type())) { breach(facts, site, 113, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f310(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 117, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 118, 0)?; }
if !!((facts.decorations.has(site.ty.id, Decoration(6)))) { breach(facts, site, 119, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
super::constants::data(facts, site)?;
Ok(())
}

#[inline(never)]
fn f311(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
super::constants::data(facts, site)?;
Ok(())
}

#[inline(never)]
fn f312(facts: &Facts, site: &Site) -> Check {
{
if !!((matches!(site.ty.op.0, 19))) { breach(facts, site, 121, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f313(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f314(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !(((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((site.ty.dim == 4)) && ((facts.ty(site.ty.element).dim == 3))))) { breach(facts, site, 1166, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f315(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1167, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f316(facts: &Facts, site: &Site) -> Check {
let type_12_ = facts.ty(site.operand(12));
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1091, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1092, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1093, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1094, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1095, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1096, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1097, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1098, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1099, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1100, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(12)).0, 59))) && ((matches!(type_12_.storage.0, 5338)) || (matches!(type_12_.storage.0, 5342)))))) { breach(facts, site, 1101, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f317(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1163, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f318(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1164, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f319(facts: &Facts, site: &Site) -> Check {
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1091, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1092, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1093, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1094, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1095, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1096, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1097, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1098, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1099, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(11)).0, 59))) && ((matches!(type_11_.storage.0, 5338)) || (matches!(type_11_.storage.0, 5342)))))) { breach(facts, site, 1102, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f320(facts: &Facts, site: &Site) -> Check {
let type_12_ = facts.ty(site.operand(12));
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1103, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1104, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1105, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1106, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1107, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1108, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1109, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1110, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1111, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1112, 0)?; }
}
{
if !((matches!(facts.op(site.operand(12)).0, 59))) { breach(facts, site, 1146, 0)?; }
if !((matches!(type_12_.storage.0, 5385 | 5411))) { breach(facts, site, 1147, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f321(facts: &Facts, site: &Site) -> Check {
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1103, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1104, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1105, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1106, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1096, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1097, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1098, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1099, 0)?; }
}
{
if !((matches!(facts.op(site.operand(11)).0, 59))) { breach(facts, site, 1148, 0)?; }
if !((matches!(type_11_.storage.0, 5385 | 5411))) { breach(facts, site, 1149, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1150, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f322(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1113, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1114, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1115, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1116, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1117, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f323(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(1)).0, 59))) && ((matches!(type_1_.storage.0, 5338)) || (matches!(type_1_.storage.0, 5342)))))) { breach(facts, site, 1118, 0)?; }
}
{
if !((matches!(type_1_.storage.0, 5338))) { breach(facts, site, 1151, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f324(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1165, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f325(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 59))) { breach(facts, site, 1152, 0)?; }
if !((matches!(type_1_.storage.0, 5385))) { breach(facts, site, 1153, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f326(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1162, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f327(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1119, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1120, 0)?; }
}
if !(!((site.operands.len() > 1)) || ((site.operands.len() > 2))) { breach(facts, site, 1121, 0)?; }
Ok(())
}

#[inline(never)]
fn f328(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1122, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1123, 0)?; }
}
if !(!((site.operands.len() > 0)) || ((site.operands.len() > 1))) { breach(facts, site, 1121, 0)?; }
Ok(())
}

#[inline(never)]
fn f329(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 6, 0)?; }
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || (((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((facts.has(Capability(5425)))))) { breach(facts, site, 7, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 8, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 9, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { breach(facts, site, 10, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f330(facts: &Facts, site: &Site) -> Check {
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5288))) { breach(facts, site, 647, 0)?; }
}
{
if !((matches!(type_2_.op.0, 32))) { breach(facts, site, 648, 0)?; }
if !((((matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 12)) || (matches!(type_2_.storage.0, 5349))))) { breach(facts, site, 649, 0)?; }
if !(((((matches!(facts.pointee(type_2_).op.0, 28))) || ((matches!(facts.pointee(type_2_).op.0, 29)))))) { breach(facts, site, 650, 0)?; }
if !((facts.element(facts.pointee(type_2_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 651, 0)?; }
}
{
if !(((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 652, 0)?; }
}
{
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 671, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 672, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 673, 0)?; }
}
{
if !((((facts.op(site.operand(4)).is_constant())))) { breach(facts, site, 674, 0)?; }
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 675, 0)?; }
}
{
if !((((facts.op(site.operand(5)).is_constant())))) { breach(facts, site, 676, 0)?; }
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 677, 0)?; }
}
{
if !((((facts.op(site.operand(6)).is_constant())))) { breach(facts, site, 678, 0)?; }
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 679, 0)?; }
}
{
if !((((facts.op(site.operand(7)).is_constant())))) { breach(facts, site, 680, 0)?; }
if !((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 681, 0)?; }
}
{
if !((((facts.op(site.operand(8)).is_constant())))) { breach(facts, site, 682, 0)?; }
if !((type_8_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 683, 0)?; }
}
{
if !((facts.int32(site.operand(5)).map(i128::from).zip(facts.int32(site.ty.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 684, 0)?; }
}
{
if !(!(((matches!(type_0_.op.0, 5288))) && !((facts.int32(site.operand(1)).map(i128::from).is_none()) || (facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 1000491000 | 1000491001))))) || ((facts.int32(site.operand(6)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other)))) { breach(facts, site, 685, 0)?; }
}
{
if !(((((facts.op(site.operand(2)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(2)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 699, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f331(facts: &Facts, site: &Site) -> Check {
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_2_.op.0, 5288))) { breach(facts, site, 653, 0)?; }
}
{
if !((matches!(type_3_.op.0, 5288))) { breach(facts, site, 654, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 655, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 656, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { breach(facts, site, 657, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 658, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 659, 0)?; }
}
{
if !((facts.element(type_3_).id == facts.element(type_2_).id)) { breach(facts, site, 667, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 668, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 669, 0)?; }
}
if site.operands.len() > 6 {
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 670, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f332(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_2_.op.0, 5288))) { breach(facts, site, 660, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 655, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 656, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { breach(facts, site, 657, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 658, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 659, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f333(facts: &Facts, site: &Site) -> Check {
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5288))) { breach(facts, site, 647, 0)?; }
}
{
if !((matches!(type_2_.op.0, 32))) { breach(facts, site, 648, 0)?; }
if !((((matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 12)) || (matches!(type_2_.storage.0, 5349))))) { breach(facts, site, 649, 0)?; }
if !(((((matches!(facts.pointee(type_2_).op.0, 28))) || ((matches!(facts.pointee(type_2_).op.0, 29)))))) { breach(facts, site, 650, 0)?; }
if !((facts.element(facts.pointee(type_2_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 651, 0)?; }
}
{
if !((matches!(type_5_.op.0, 32))) { breach(facts, site, 661, 0)?; }
if !((((matches!(type_5_.storage.0, 4)) || (matches!(type_5_.storage.0, 12)) || (matches!(type_5_.storage.0, 5349))))) { breach(facts, site, 662, 0)?; }
if !(((((matches!(facts.pointee(type_5_).op.0, 28))) || ((matches!(facts.pointee(type_5_).op.0, 29)))))) { breach(facts, site, 663, 0)?; }
if !((facts.element(facts.pointee(type_5_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 664, 0)?; }
}
{
if !(((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 652, 0)?; }
}
{
if !(((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 665, 0)?; }
}
{
if !((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))) || (facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 671, 0)?; }
}
{
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 672, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 673, 0)?; }
}
{
if !((((facts.op(site.operand(4)).is_constant())))) { breach(facts, site, 674, 0)?; }
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 675, 0)?; }
}
{
if !((((facts.op(site.operand(7)).is_constant())))) { breach(facts, site, 686, 0)?; }
if !((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 687, 0)?; }
}
{
if !((((facts.op(site.operand(8)).is_constant())))) { breach(facts, site, 688, 0)?; }
if !((type_8_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 689, 0)?; }
}
{
if !((((facts.op(site.operand(9)).is_constant())))) { breach(facts, site, 690, 0)?; }
if !((type_9_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 691, 0)?; }
}
{
if !((((facts.op(site.operand(10)).is_constant())))) { breach(facts, site, 692, 0)?; }
if !((type_10_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 693, 0)?; }
}
{
if !((((facts.op(site.operand(11)).is_constant())))) { breach(facts, site, 694, 0)?; }
if !((type_11_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 695, 0)?; }
}
{
if !((facts.int32(site.operand(8)).map(i128::from).zip(facts.int32(site.ty.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 696, 0)?; }
}
{
if !(!(((matches!(type_0_.op.0, 5288))) && !((facts.int32(site.operand(1)).map(i128::from).is_none()) || (facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 1000491000 | 1000491001))))) || ((facts.int32(site.operand(9)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other)))) { breach(facts, site, 697, 0)?; }
}
{
if !(((((facts.op(site.operand(2)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(2)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 699, 0)?; }
}
{
if !(((((facts.op(site.operand(5)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(5)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 700, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f334(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { breach(facts, site, 644, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 645, 0)?; }
}
{
if !(((facts.element(type_0_).id == facts.element(site.ty).id)) || (((facts.element(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((facts.element(site.ty).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) && ((type_0_.width == site.ty.width)))) { breach(facts, site, 646, 0)?; }
}
super::cooperative::change_use(facts, site)?;
Ok(())
}

#[inline(never)]
fn f335(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1037, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1038, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1039, 0)?; }
}
if site.operands.len() > 3 {
if !((matches!(facts.op(site.operand(3)).0, 59))) { breach(facts, site, 1040, 0)?; }
if !((matches!(type_3_.storage.0, 5402))) { breach(facts, site, 1041, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f336(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1042, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1043, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f337(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5288))) { breach(facts, site, 647, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 655, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 656, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { breach(facts, site, 657, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 658, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 659, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f338(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_2_.op.0, 5288))) { breach(facts, site, 666, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 655, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 656, 0)?; }
if !(((((matches!(facts.pointee(type_0_).op.0, 28))) || ((matches!(facts.pointee(type_0_).op.0, 29)))))) { breach(facts, site, 657, 0)?; }
if !((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 658, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 659, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f339(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
if site.operands.len() > 4 {
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1124, 0)?; }
}
{
if !((matches!(facts.pointee(type_1_).op.0, 4472))) { breach(facts, site, 1154, 0)?; }
if !((facts.has(Capability(4472)))) { breach(facts, site, 1155, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1156, 0)?; }
}
{
if !((matches!(facts.op(site.operand(3)).0, 59))) { breach(facts, site, 1157, 0)?; }
if !((matches!(type_3_.storage.0, 5411))) { breach(facts, site, 1158, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f340(facts: &Facts, site: &Site) -> Check {
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1125, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1126, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1127, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1128, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1129, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1130, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f341(facts: &Facts, site: &Site) -> Check {
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1125, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1126, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1127, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1128, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1129, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1130, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1131, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f342(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 1085, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 3)) { breach(facts, site, 1086, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1087, 0)?; }
}
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f343(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1164, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f344(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1159, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f345(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1132, 0)?; }
}
if site.operands.len() > 3 {
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1133, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(1)).0, 59))) && ((matches!(type_1_.storage.0, 5338)) || (matches!(type_1_.storage.0, 5342)))))) { breach(facts, site, 1118, 0)?; }
}
if !(!((site.operands.len() > 2)) || ((site.operands.len() > 3))) { breach(facts, site, 1121, 0)?; }
Ok(())
}

#[inline(never)]
fn f346(facts: &Facts, site: &Site) -> Check {
let type_13_ = facts.ty(site.operand(13));
let type_12_ = facts.ty(site.operand(12));
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1091, 0)?; }
}
if site.operands.len() > 12 {
if !((type_12_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1134, 0)?; }
}
if site.operands.len() > 13 {
if !((type_13_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1135, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1136, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1093, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1137, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1138, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1139, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1140, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1141, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1142, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(11)).0, 59))) && ((matches!(type_11_.storage.0, 5338)) || (matches!(type_11_.storage.0, 5342)))))) { breach(facts, site, 1102, 0)?; }
}
if !(!((site.operands.len() > 12)) || ((site.operands.len() > 13))) { breach(facts, site, 1121, 0)?; }
Ok(())
}

#[inline(never)]
fn f347(facts: &Facts, site: &Site) -> Check {
let type_14_ = facts.ty(site.operand(14));
let type_13_ = facts.ty(site.operand(13));
let type_12_ = facts.ty(site.operand(12));
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1091, 0)?; }
}
if site.operands.len() > 13 {
if !((type_13_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1143, 0)?; }
}
if site.operands.len() > 14 {
if !((type_14_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1144, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1136, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1093, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1137, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1138, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1139, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1140, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1141, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1142, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1145, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(12)).0, 59))) && ((matches!(type_12_.storage.0, 5338)) || (matches!(type_12_.storage.0, 5342)))))) { breach(facts, site, 1101, 0)?; }
}
if !(!((site.operands.len() > 13)) || ((site.operands.len() > 14))) { breach(facts, site, 1121, 0)?; }
Ok(())
}

#[inline(never)]
fn f348(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
if site.operands.len() > 1 {
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1119, 0)?; }
}
if site.operands.len() > 2 {
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1120, 0)?; }
}
if !(!((site.operands.len() > 1)) || ((site.operands.len() > 2))) { breach(facts, site, 1121, 0)?; }
Ok(())
}

#[inline(never)]
fn f349(facts: &Facts, site: &Site) -> Check {
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1091, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1136, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1093, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1137, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1138, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1139, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1140, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1141, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1142, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(11)).0, 59))) && ((matches!(type_11_.storage.0, 5338)) || (matches!(type_11_.storage.0, 5342)))))) { breach(facts, site, 1102, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f350(facts: &Facts, site: &Site) -> Check {
let type_12_ = facts.ty(site.operand(12));
let type_11_ = facts.ty(site.operand(11));
let type_10_ = facts.ty(site.operand(10));
let type_9_ = facts.ty(site.operand(9));
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((matches!(type_1_.op.0, 5341))) { breach(facts, site, 1090, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1091, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1136, 0)?; }
}
{
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1093, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1137, 0)?; }
}
{
if !((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1138, 0)?; }
}
{
if !((type_7_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1139, 0)?; }
}
{
if !((type_9_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1140, 0)?; }
}
{
if !((type_8_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1141, 0)?; }
}
{
if !((type_10_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1142, 0)?; }
}
{
if !((type_11_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1145, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(12)).0, 59))) && ((matches!(type_12_.storage.0, 5338)) || (matches!(type_12_.storage.0, 5342)))))) { breach(facts, site, 1101, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f351(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f352(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !(((((matches!(facts.op(site.operand(1)).0, 59))) && ((matches!(type_1_.storage.0, 5338)) || (matches!(type_1_.storage.0, 5342)))))) { breach(facts, site, 1118, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f353(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1165, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f354(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 59))) { breach(facts, site, 1160, 0)?; }
if !((matches!(type_1_.storage.0, 5411))) { breach(facts, site, 1161, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f355(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1167, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f356(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !(((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((site.ty.dim == 4)) && ((facts.ty(site.ty.element).dim == 3))))) { breach(facts, site, 1166, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f357(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1055, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1056, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1057, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f358(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 1085, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 3)) { breach(facts, site, 1086, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1087, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f359(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1163, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f360(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(facts.pointee(type_0_).op.0, 5313))) { breach(facts, site, 1089, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1162, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f361(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((facts.def(site.operand(0)).role.has(Role::TYPE))) { breach(facts, site, 28, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 29, 0)?; }
}
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5118))))) { breach(facts, site, 30, 0)?; }
if !(!((type_0_.holds(Content::FLOAT8))) || ((facts.has(Capability(4213))))) { breach(facts, site, 31, 0)?; }
{
if !((((facts.op(site.operand(1)).is_constant())))) { breach(facts, site, 32, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 33, 0)?; }
}
{
if !((((facts.op(site.operand(2)).is_constant())))) { breach(facts, site, 34, 0)?; }
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 35, 0)?; }
}
{
if !((((facts.op(site.operand(3)).is_constant())))) { breach(facts, site, 36, 0)?; }
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 37, 0)?; }
}
{
if !((facts.value(site.operand(1)).is_some_and(|value| matches!(value, 3))) || (facts.value(site.operand(1)).is_some_and(|value| matches!(value, 2))) || (facts.value(site.operand(1)).is_none())) { breach(facts, site, 563, 0)?; }
}
super::cooperative::matrix_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f362(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5358))) { breach(facts, site, 570, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 571, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 572, 0)?; }
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 573, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 574, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 575, 0)?; }
if !((((facts.op(site.operand(2)).is_constant())))) { breach(facts, site, 576, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
Ok(())
}

#[inline(never)]
fn f363(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_1_.op.0, 5358))) { breach(facts, site, 577, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 571, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 572, 0)?; }
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 573, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 578, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 579, 0)?; }
if !((((facts.op(site.operand(3)).is_constant())))) { breach(facts, site, 580, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::plain(facts, site)?;
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f364(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { breach(facts, site, 603, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { breach(facts, site, 604, 0)?; }
}
{
if !(((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((type_1_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { breach(facts, site, 605, 0)?; }
}
{
if !(((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0)))) || ((type_2_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::COOPERATIVE_NV.0))))) { breach(facts, site, 606, 0)?; }
}
{
if !((facts.int32(type_1_.operand(1)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 614, 0)?; }
}
{
if !((facts.int32(type_2_.operand(1)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 615, 0)?; }
}
{
if !((facts.int32(site.ty.operand(1)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 616, 0)?; }
}
{
if !((facts.int32(type_2_.operand(1)).map(i128::from).zip(facts.int32(type_1_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 617, 0)?; }
if !((facts.int32(type_2_.operand(2)).map(i128::from).zip(facts.int32(type_0_.operand(2)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 618, 0)?; }
if !((facts.int32(type_2_.operand(3)).map(i128::from).zip(facts.int32(type_1_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 619, 0)?; }
}
{
if !((facts.int32(site.ty.operand(1)).map(i128::from).zip(facts.int32(type_1_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 620, 0)?; }
if !((facts.int32(site.ty.operand(2)).map(i128::from).zip(facts.int32(type_0_.operand(2)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 621, 0)?; }
if !((facts.int32(site.ty.operand(3)).map(i128::from).zip(facts.int32(type_1_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 622, 0)?; }
}
{
if !((facts.int32(site.ty.operand(1)).map(i128::from).zip(facts.int32(type_2_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 623, 0)?; }
if !((facts.int32(site.ty.operand(2)).map(i128::from).zip(facts.int32(type_2_.operand(2)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 624, 0)?; }
if !((facts.int32(site.ty.operand(3)).map(i128::from).zip(facts.int32(type_2_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 625, 0)?; }
}
{
if !((facts.int32(type_1_.operand(2)).map(i128::from).zip(facts.int32(type_0_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 626, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f365(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 5358))) { breach(facts, site, 564, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 566, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f366(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 567, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 568, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 569, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f367(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { breach(facts, site, 627, 0)?; }
if !((facts.element(site.ty).id == facts.element(site.ty).id)) { breach(facts, site, 628, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 629, 0)?; }
if !((facts.element(type_0_).id == facts.element(site.ty).id)) { breach(facts, site, 630, 0)?; }
}
{
if !((facts.int32(site.ty.operand(4)).map(i128::from).is_some_and(|value| matches!(value, 2))) || (facts.int32(site.ty.operand(4)).map(i128::from).is_none())) { breach(facts, site, 631, 0)?; }
}
{
if !((facts.int32(type_0_.operand(4)).map(i128::from).is_some_and(|value| matches!(value, 2))) || (facts.int32(type_0_.operand(4)).map(i128::from).is_none())) { breach(facts, site, 632, 0)?; }
}
{
if !((facts.int32(site.ty.operand(1)).map(i128::from).zip(facts.int32(type_0_.operand(1)).map(i128::from)).is_none_or(|(own, other)| own == other))) { breach(facts, site, 633, 0)?; }
}
if !((site.operand(1).0 >= 1)) { breach(facts, site, 634, 0)?; }
if !((site.operand(1).0 <= 4)) { breach(facts, site, 634, 0)?; }
{
if !(!((matches!(site.operand(1).0, 1))) || ((facts.int32(site.ty.operand(2)).map(i128::from).zip(facts.int32(type_0_.operand(2)).map(i128::from)).is_none_or(|(own, other)| own == other)))) { breach(facts, site, 635, 0)?; }
}
{
if !(!((matches!(site.operand(1).0, 2))) || ((facts.int32(site.ty.operand(3)).map(i128::from).zip(facts.int32(type_0_.operand(3)).map(i128::from)).is_none_or(|(own, other)| own == other)))) { breach(facts, site, 636, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 54))) { breach(facts, site, 637, 0)?; }
}
{
if !(((facts.signature(site.operand(2)).members().len() as u32) == 3)) { breach(facts, site, 638, 0)?; }
if !((facts.ty(facts.signature(site.operand(2)).member(0)).id == facts.element(site.ty).id)) { breach(facts, site, 639, 0)?; }
if !((facts.ty(facts.signature(site.operand(2)).member(1)).id == facts.element(site.ty).id)) { breach(facts, site, 639, 0)?; }
if !((facts.ty(facts.signature(site.operand(2)).last_member()).id == facts.element(site.ty).id)) { breach(facts, site, 639, 0)?; }
}
super::cooperative::reduce(facts, site)?;
Ok(())
}

#[inline(never)]
fn f368(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.id == type_1_.id)) { breach(facts, site, 598, 0)?; }
}
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 599, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 600, 0)?; }
}
{
if !((matches!(type_1_.op.0, 4456))) { breach(facts, site, 601, 0)?; }
}
{
if !((matches!(type_2_.op.0, 5370))) { breach(facts, site, 602, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::tensor(facts, site)?;
Ok(())
}

#[inline(never)]
fn f369(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 32))) { breach(facts, site, 599, 0)?; }
if !((((matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 12)) || (matches!(type_0_.storage.0, 5349))))) { breach(facts, site, 600, 0)?; }
}
{
if !((matches!(type_1_.op.0, 4456))) { breach(facts, site, 601, 0)?; }
}
{
if !((matches!(type_2_.op.0, 5370))) { breach(facts, site, 602, 0)?; }
}
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::cooperative_memory::tensor(facts, site)?;
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f370(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 640, 0)?; }
if !((type_0_.id == site.ty.id)) { breach(facts, site, 641, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 54))) { breach(facts, site, 642, 0)?; }
if !((type_1_.id == facts.element(site.ty).id)) { breach(facts, site, 643, 0)?; }
}
super::cooperative::per_element(facts, site)?;
Ok(())
}

#[inline(never)]
fn f371(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) { breach(facts, site, 44, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 45, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value >= 1))) { breach(facts, site, 46, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value <= 5))) { breach(facts, site, 47, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 48, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 49, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 0))) { breach(facts, site, 50, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value <= 4))) { breach(facts, site, 51, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f372(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((!((facts.def(site.operand(0)).role.has(Role::TYPE))))) { breach(facts, site, 44, 0)?; }
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 45, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value >= 1))) { breach(facts, site, 46, 0)?; }
if !((facts.value(site.operand(0)).is_none_or(|value| value <= 5))) { breach(facts, site, 47, 0)?; }
}
{
if !((!((facts.def(site.operand(1)).role.has(Role::TYPE))))) { breach(facts, site, 52, 0)?; }
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 53, 0)?; }
}
for each in 2..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 54, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 55, each)?; }
}
super::tensors::view_type(facts, site)?;
Ok(())
}

#[inline(never)]
fn f373(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 5370))) { breach(facts, site, 702, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f374(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5370))) { breach(facts, site, 702, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 704, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 705, each)?; }
}
super::tensors::per_dimension(facts, site)?;
Ok(())
}

#[inline(never)]
fn f375(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5370))) { breach(facts, site, 702, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 704, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 706, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f376(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 5371))) { breach(facts, site, 703, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f377(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5371))) { breach(facts, site, 703, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 704, 0)?; }
}
for each in 1..site.operands.len() {
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 705, each)?; }
}
super::tensors::per_dimension(facts, site)?;
Ok(())
}

#[inline(never)]
fn f378(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 149, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f379(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 5371))) { breach(facts, site, 703, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 704, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 706, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 707, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 708, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 709, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f380(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 4456))) { breach(facts, site, 644, 0)?; }
}
{
if !((matches!(type_0_.op.0, 4456))) { breach(facts, site, 645, 0)?; }
}
super::cooperative::change_use(facts, site)?;
Ok(())
}

#[inline(never)]
fn f381(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.ty.op.0, 32))) { breach(facts, site, 495, 0)?; }
if !((matches!(site.ty.storage.0, 12)) || (matches!(site.ty.storage.0, 5349)) || (matches!(site.ty.storage.0, 2))) { breach(facts, site, 496, 0)?; }
if !!((matches!(facts.pointee(site.ty).op.0, 28)) || (matches!(facts.pointee(site.ty).op.0, 24)) || (matches!(facts.pointee(site.ty).op.0, 30))) { breach(facts, site, 497, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { breach(facts, site, 498, 0)?; }
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 499, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 500, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 501, 0)?; }
}
if !(!((site.operand(4).0 & (1) != 0)) || !((site.operand(4).0 & (2) != 0))) { breach(facts, site, 502, 0)?; }
if !(!((site.operand(4).0 & (1 | 2) != 0)) || !((matches!(site.ty.storage.0, 5349)))) { breach(facts, site, 503, 0)?; }
{
if !(!((site.operand(4).0 & (2) != 0)) || !((((facts.value(site.operand(1)).eq(&Some(0))))))) { breach(facts, site, 504, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f382(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1076, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f383(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1074, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f384(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 1079, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { breach(facts, site, 1080, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1081, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f385(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 1082, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { breach(facts, site, 1083, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1084, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f386(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 1079, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { breach(facts, site, 1080, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1081, 0)?; }
}
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f387(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 28))) { breach(facts, site, 1082, 0)?; }
if !(((facts.length(site.ty).unwrap_or(0) as u32) == 2)) { breach(facts, site, 1083, 0)?; }
if !((facts.element(site.ty).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1084, 0)?; }
}
{
if !((matches!(facts.pointee(type_0_).op.0, 5281))) { breach(facts, site, 1088, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f388(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1073, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f389(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.ty.op.0, 4417))))) || ((matches!(facts.pointee(site.ty).op.0, 33)))) { breach(facts, site, 114, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 54))) { breach(facts, site, 115, 0)?; }
}
{
if !(((((matches!(site.ty.op.0, 4417))))) || ((facts.pointee(site.ty).id == facts.signature(site.operand(0)).id))) { breach(facts, site, 116, 0)?; }
}
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f390(facts: &Facts, site: &Site) -> Check {
{
if !((((!((site.ty.holds(Content::SMALL))) || !((facts.has(Capability(1))))))) || ((site.ty.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) { breach(facts, site, 122, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f391(facts: &Facts, site: &Site) -> Check {
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0))))) && ((facts.has(Capability(5404)))))) { breach(facts, site, 537, 0)?; }
}
f160(facts, site)?;
if ((facts.has(Capability(1)))) {
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5616))))) { breach(facts, site, 547, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5612))))) { breach(facts, site, 548, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(5613))))) { breach(facts, site, 549, 0)?; }
}
f163(facts, site)?;
f156(facts, site)?;
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
{
if !(!(((facts.opencl)) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1182, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f392(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 145, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f393(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 146, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 147, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 148, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f394(facts: &Facts, site: &Site) -> Check {
f292(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1074, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f395(facts: &Facts, site: &Site) -> Check {
f292(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1075, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f396(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1077, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f397(facts: &Facts, site: &Site) -> Check {
f292(facts, site)?;
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1076, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f398(facts: &Facts, site: &Site) -> Check {
f296(facts, site)?;
{
if !(((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::MATRIX.0)))) && ((site.ty.dim == 4)) && ((facts.ty(site.ty.element).dim == 3))))) { breach(facts, site, 1078, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f399(facts: &Facts, site: &Site) -> Check {
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) || ((((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_2.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::VECTOR_4.0))))) && ((facts.has(Capability(5404)))))) { breach(facts, site, 537, 0)?; }
}
f160(facts, site)?;
if ((facts.has(Capability(1)))) {
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6095))))) { breach(facts, site, 544, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6033))))) { breach(facts, site, 545, 0)?; }
if !(!((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) || ((facts.has(Capability(6034))))) { breach(facts, site, 546, 0)?; }
}
f163(facts, site)?;
f156(facts, site)?;
f157(facts, site)?;
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
f56(facts, site)?;
{
if !(!(((facts.opencl)) && ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || (((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1182, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f400(facts: &Facts, site: &Site) -> Check {
f156(facts, site)?;
f157(facts, site)?;
{
if !!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) { breach(facts, site, 774, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
{
if !(!(((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0))) { breach(facts, site, 780, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f401(facts: &Facts, site: &Site) -> Check {
f156(facts, site)?;
f157(facts, site)?;
{
if !!((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (32768) != 0)) { breach(facts, site, 774, 0)?; }
}
{
if !(!((((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) && ((facts.int32(site.operand(1)).map(i128::from).is_some_and(|value| matches!(value, 4))))) || !((((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (2 | 8) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4) != 0) || (facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (16) != 0))))) { breach(facts, site, 776, 0)?; }
}
{
if !(!(((((facts.vulkan)) || ((matches!(facts.preamble.memory_model.0, 3)))))) || !((facts.int32(site.operand(2)).map(i128::from).unwrap_or(0) & (4 | 8) != 0))) { breach(facts, site, 781, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f402(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 445, 0)?; }
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == site.ty.id))) { breach(facts, site, 446, 0)?; }
}
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 457, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 458, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 462, 0)?; }
}
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 473, 0)?; }
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::access::read(facts, site)?;
Ok(())
}

#[inline(never)]
fn f403(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((type_0_.fits(Traits(Traits::POINTER.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 459, 0)?; }
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).id == type_1_.id))) { breach(facts, site, 460, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 461, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::BOOL.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 463, 0)?; }
}
if !!((site.operand(3).0 & (1) != 0)) { breach(facts, site, 473, 0)?; }
{
if !(((((facts.op(site.operand(0)).is_pointer_source())) || !((matches!(facts.preamble.addressing.0, 0))) || (((facts.op(site.operand(0)).is_variable_pointer_source())) && ((facts.has(Capability(4441)))))))) { breach(facts, site, 698, 0)?; }
}
super::access::write(facts, site)?;
f56(facts, site)?;
Ok(())
}

#[inline(never)]
fn f404(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 291, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 294, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(type_0_.component).id)) { breach(facts, site, 295, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 296, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(type_0_.component).id)) { breach(facts, site, 297, 0)?; }
}
if !(((type_0_.dim == 2)) || ((type_1_.dim == 2))) { breach(facts, site, 298, 0)?; }
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6914))))) { breach(facts, site, 299, 0)?; }
if !(!!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6912))))) { breach(facts, site, 300, 0)?; }
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 305, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f405(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0)))) { breach(facts, site, 292, 0)?; }
}
{
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 293, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 294, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(type_0_.component).id)) { breach(facts, site, 295, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 296, 0)?; }
if !((facts.ty(type_1_.component).id == facts.ty(type_0_.component).id)) { breach(facts, site, 297, 0)?; }
}
if !(((type_0_.dim == 2)) || ((type_1_.dim == 2))) { breach(facts, site, 298, 0)?; }
if !(!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6914))))) { breach(facts, site, 299, 0)?; }
if !(!!((type_0_.fits(Traits(Traits::BFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((facts.has(Capability(6913))))) { breach(facts, site, 301, 0)?; }
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 305, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f406(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 291, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_8.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 302, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_8.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 303, 0)?; }
}
if !(((type_0_.dim == 4)) || ((type_1_.dim == 4))) { breach(facts, site, 304, 0)?; }
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 305, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f407(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1464, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1465, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f408(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1183, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1184, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f409(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1190, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1191, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 1192, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f410(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1187, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1188, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f411(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1187, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1188, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1189, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f412(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1199, 0)?; }
}
{
if !((matches!(type_0_.op.0, 24))) { breach(facts, site, 1200, 0)?; }
if !((facts.ty(type_0_.element).dim == type_0_.dim)) { breach(facts, site, 1201, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 1202, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f413(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 24))) { breach(facts, site, 1203, 0)?; }
if !((facts.ty(site.ty.element).dim == site.ty.dim)) { breach(facts, site, 1204, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1205, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f414(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1206, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1207, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f415(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f414(facts, site)?;
{
if !((facts.pointee(type_1_).id == site.ty.id)) { breach(facts, site, 1208, 0)?; }
}
{
if !!((matches!(type_1_.storage.0, 0 | 1 | 9 | 5343))) { breach(facts, site, 735, 0)?; }
}
{
if !!((facts.def(site.operand(1)).role.has(Role::READ_ONLY))) { breach(facts, site, 736, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f416(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 30))) { breach(facts, site, 1215, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { breach(facts, site, 1216, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1217, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 1218, 0)?; }
}
{
if !((facts.ty(site.ty.member(1)).id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 1219, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f417(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1183, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1184, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1185, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f418(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1190, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1191, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 1192, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1193, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { breach(facts, site, 1194, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f419(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1183, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1184, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1185, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 1186, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f420(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1190, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1191, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 1192, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1193, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { breach(facts, site, 1194, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1195, 0)?; }
if !(((((type_2_.dim == site.ty.dim)) && ((type_2_.width == site.ty.width))))) { breach(facts, site, 1196, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f421(facts: &Facts, site: &Site) -> Check {
breach(facts, site, 1198, 0)?;
Ok(())
}

#[inline(never)]
fn f422(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f414(facts, site)?;
{
if !((facts.pointee(type_1_).dim == site.ty.dim)) { breach(facts, site, 1209, 0)?; }
if !(((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || (((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_int16))))) { breach(facts, site, 1210, 0)?; }
}
{
if !!((matches!(type_1_.storage.0, 0 | 1 | 9 | 5343))) { breach(facts, site, 735, 0)?; }
}
{
if !!((facts.def(site.operand(1)).role.has(Role::READ_ONLY))) { breach(facts, site, 736, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f423(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.ty.op.0, 30))) { breach(facts, site, 1215, 0)?; }
if !(((site.ty.members().len() as u32) == 2)) { breach(facts, site, 1216, 0)?; }
if !((facts.ty(site.ty.member(0)).fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1217, 0)?; }
}
{
if !((type_0_.id == facts.ty(site.ty.member(0)).id)) { breach(facts, site, 1218, 0)?; }
}
{
if !((facts.ty(site.ty.member(1)).dim == facts.ty(site.ty.member(0)).dim)) { breach(facts, site, 1220, 0)?; }
if !(((facts.ty(site.ty.member(1)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || (((facts.ty(site.ty.member(1)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_int16))))) { breach(facts, site, 1221, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f424(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f414(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1211, 0)?; }
if !((type_1_.dim == site.ty.dim)) { breach(facts, site, 1212, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f425(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1222, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 1223, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f426(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1222, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1224, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f427(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) { breach(facts, site, 1225, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1226, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f428(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1228, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1229, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f429(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::VECTOR_4.0)))) { breach(facts, site, 1227, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1229, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f430(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1230, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) { breach(facts, site, 1231, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f431(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1232, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1233, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 1234, 0)?; }
if !((type_0_.dim == type_0_.dim)) { breach(facts, site, 1235, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f432(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1232, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1233, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 1234, 0)?; }
if !((type_0_.dim == type_0_.dim)) { breach(facts, site, 1235, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1236, 0)?; }
if !((facts.ty(type_1_.component).id == site.ty.id)) { breach(facts, site, 1237, 0)?; }
if !((type_1_.dim == type_0_.dim)) { breach(facts, site, 1238, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f433(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) { breach(facts, site, 1239, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1240, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1241, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f434(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
f414(facts, site)?;
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1213, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1214, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f435(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1190, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1191, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 1192, 0)?; }
}
{
if !((site.ty.width == 32)) { breach(facts, site, 1197, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f436(facts: &Facts, site: &Site) -> Check {
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1242, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { breach(facts, site, 1243, 0)?; }
if !((facts.has(Capability(52)))) { breach(facts, site, 1244, 0)?; }
}
super::extended::interpolate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f437(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1242, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { breach(facts, site, 1243, 0)?; }
if !((facts.has(Capability(52)))) { breach(facts, site, 1244, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1245, 0)?; }
}
super::extended::interpolate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f438(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1242, 0)?; }
if !(((((site.ty.width == 32)) || (((site.ty.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { breach(facts, site, 1243, 0)?; }
if !((facts.has(Capability(52)))) { breach(facts, site, 1244, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_2.0)))) { breach(facts, site, 1246, 0)?; }
if !(((((type_1_.width == 32)) || (((type_1_.width == 16)) && ((facts.has_extension(Extension::SPV_AMD_gpu_shader_half_float))))))) { breach(facts, site, 1247, 0)?; }
}
super::extended::interpolate(facts, site)?;
Ok(())
}

#[inline(never)]
fn f439(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1459, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { breach(facts, site, 1460, 0)?; }
}
{
if !((matches!(facts.op(site.operand(0)).0, 4183))) { breach(facts, site, 1461, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f440(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1459, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { breach(facts, site, 1460, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(1)))) { breach(facts, site, 1462, 0)?; }
}
super::extended::graph_operation(facts, site)?;
Ok(())
}

#[inline(never)]
fn f441(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1459, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 7))) { breach(facts, site, 1460, 0)?; }
}
if site.operands.len() > 2 {
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1463, 0)?; }
}
super::extended::graph_tensor(facts, site)?;
Ok(())
}

#[inline(never)]
fn f442(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1248, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1249, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1250, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f443(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1248, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1249, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1250, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1251, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f444(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1248, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1249, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1250, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1251, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 1252, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f445(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1253, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1254, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1255, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f446(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f445(facts, site)?;
{
if !((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) { breach(facts, site, 1256, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || ((facts.pointee(type_1_).id == site.ty.id))) { breach(facts, site, 1257, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f447(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f445(facts, site)?;
{
if !((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) { breach(facts, site, 1259, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || (((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.pointee(type_1_).dim == site.ty.dim)))) { breach(facts, site, 1260, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f448(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1267, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1268, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1269, 0)?; }
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 1270, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f449(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f445(facts, site)?;
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1265, 0)?; }
if !((type_1_.dim == site.ty.dim)) { breach(facts, site, 1266, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f450(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
f445(facts, site)?;
{
if !((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) { breach(facts, site, 1261, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || (((facts.pointee(type_1_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.pointee(type_1_).dim == site.ty.dim)))) { breach(facts, site, 1262, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f451(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1271, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1272, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1273, 0)?; }
if !(((((type_0_.dim == site.ty.dim)) && ((type_0_.width == site.ty.width))))) { breach(facts, site, 1274, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f452(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
f445(facts, site)?;
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1258, 0)?; }
}
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { breach(facts, site, 1263, 0)?; }
if !(((((matches!(type_2_.op.0, 4417))))) || (((facts.pointee(type_2_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) && ((facts.pointee(type_2_).dim == site.ty.dim)))) { breach(facts, site, 1264, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f453(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_3.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::VECTOR_4.0))))) { breach(facts, site, 1286, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1287, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1288, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f454(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1289, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1290, 0)?; }
if !((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4)) { breach(facts, site, 1291, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 1292, 0)?; }
if !((type_0_.id == type_0_.id)) { breach(facts, site, 1293, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1294, 0)?; }
if !((type_1_.dim == 1) || (type_1_.dim == 2) || (type_1_.dim == 3) || (type_1_.dim == 4)) { breach(facts, site, 1295, 0)?; }
if !((facts.ty(type_1_.component).id == site.ty.id)) { breach(facts, site, 1296, 0)?; }
if !((type_1_.id == type_0_.id)) { breach(facts, site, 1297, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f455(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1289, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1290, 0)?; }
if !((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4)) { breach(facts, site, 1291, 0)?; }
if !((facts.ty(type_0_.component).id == site.ty.id)) { breach(facts, site, 1292, 0)?; }
if !((type_0_.id == type_0_.id)) { breach(facts, site, 1293, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f456(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1298, 0)?; }
if !((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4)) { breach(facts, site, 1299, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1300, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f457(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1275, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1276, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1277, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f458(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1275, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1276, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1277, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1278, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f459(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1275, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1276, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1277, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1278, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 1279, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f460(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1281, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1282, 0)?; }
}
{
if !((type_0_.dim == site.ty.dim)) { breach(facts, site, 1283, 0)?; }
}
{
if !((((type_0_.width == 8)) && ((site.ty.width == 16))) || (((type_0_.width == 16)) && ((site.ty.width == 32))) || (((type_0_.width == 32)) && ((site.ty.width == 64)))) { breach(facts, site, 1284, 0)?; }
}
{
if !((type_1_.id == type_0_.id)) { breach(facts, site, 1285, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f461(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1275, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1276, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1277, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1278, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 1279, 0)?; }
}
{
if !((site.ty.width == 32)) { breach(facts, site, 1280, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f462(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1275, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1276, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1277, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1278, 0)?; }
}
{
if !((site.ty.width == 32)) { breach(facts, site, 1280, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f463(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1308, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1309, 0)?; }
if !((site.ty.dim == site.operand(2).0)) { breach(facts, site, 1310, 0)?; }
}
{
if !(((((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) || ((matches!(type_1_.storage.0, 0)))))) { breach(facts, site, 1311, 0)?; }
if !((facts.pointee(type_1_).id == facts.ty(site.ty.component).id)) { breach(facts, site, 1312, 0)?; }
}
{
if !((((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { breach(facts, site, 1328, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f464(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1313, 0)?; }
if !((((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)))) { breach(facts, site, 1314, 0)?; }
}
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { breach(facts, site, 1315, 0)?; }
if !((facts.pointee(type_2_).id == facts.ty(type_0_.component).id)) { breach(facts, site, 1316, 0)?; }
}
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { breach(facts, site, 1329, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1331, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f465(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1317, 0)?; }
}
{
if !(((((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) || ((matches!(type_1_.storage.0, 0)))))) { breach(facts, site, 1321, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || ((facts.pointee(type_1_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { breach(facts, site, 1322, 0)?; }
}
{
if !((((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { breach(facts, site, 1328, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f466(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1318, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1319, 0)?; }
if !((site.ty.dim == site.operand(2).0)) { breach(facts, site, 1320, 0)?; }
}
{
if !(((((((matches!(type_1_.storage.0, 8)) || (matches!(type_1_.storage.0, 5)) || (matches!(type_1_.storage.0, 4)) || (matches!(type_1_.storage.0, 7))))) || ((matches!(type_1_.storage.0, 0)))))) { breach(facts, site, 1321, 0)?; }
if !(((((matches!(type_1_.op.0, 4417))))) || ((facts.pointee(type_1_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { breach(facts, site, 1322, 0)?; }
}
{
if !((((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { breach(facts, site, 1328, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f467(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { breach(facts, site, 1323, 0)?; }
if !(((((matches!(type_2_.op.0, 4417))))) || ((facts.pointee(type_2_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { breach(facts, site, 1324, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0))))) { breach(facts, site, 1325, 0)?; }
}
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { breach(facts, site, 1329, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1331, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f468(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((((matches!(type_2_.storage.0, 8)) || (matches!(type_2_.storage.0, 5)) || (matches!(type_2_.storage.0, 4)) || (matches!(type_2_.storage.0, 7))))) { breach(facts, site, 1323, 0)?; }
if !(((((matches!(type_2_.op.0, 4417))))) || ((facts.pointee(type_2_).fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_16.0 | Traits::SCALAR.0))))) { breach(facts, site, 1324, 0)?; }
}
{
if !(((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_32.0 | Traits::ANY_VECTOR.0)))) || ((type_0_.fits(Traits(Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::WIDTH_64.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1326, 0)?; }
if !((((type_0_.dim == 1) || (type_0_.dim == 2) || (type_0_.dim == 3) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)))) { breach(facts, site, 1327, 0)?; }
}
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { breach(facts, site, 1329, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1331, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f469(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1332, 0)?; }
if !((site.ty.dim == 2) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)) { breach(facts, site, 1333, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1334, 0)?; }
if !((type_0_.dim == 2) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)) { breach(facts, site, 1335, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 1336, 0)?; }
}
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1337, 0)?; }
if !(((((type_1_.dim == site.ty.dim)) && ((type_1_.width == site.ty.width))))) { breach(facts, site, 1338, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f470(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1332, 0)?; }
if !((site.ty.dim == 2) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)) { breach(facts, site, 1333, 0)?; }
}
{
if !((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1334, 0)?; }
if !((type_0_.dim == 2) || (type_0_.dim == 4) || (type_0_.dim == 8) || (type_0_.dim == 16)) { breach(facts, site, 1335, 0)?; }
if !((facts.ty(type_0_.component).id == facts.ty(site.ty.component).id)) { breach(facts, site, 1336, 0)?; }
}
{
if !((type_1_.id == type_0_.id)) { breach(facts, site, 1339, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1340, 0)?; }
if !(((((type_2_.dim == site.ty.dim)) && ((type_2_.width == site.ty.width))))) { breach(facts, site, 1341, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f471(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1342, 0)?; }
}
{
if !(((matches!(type_0_.storage.0, 0))) || ((((((((matches!(type_0_.storage.0, 8)) || (matches!(type_0_.storage.0, 5)) || (matches!(type_0_.storage.0, 4)) || (matches!(type_0_.storage.0, 7))))) || ((matches!(type_0_.storage.0, 0)))))) && ((facts.has_extension(Extension::SPV_EXT_relaxed_printf_string_address_space))))) { breach(facts, site, 1343, 0)?; }
}
{
if !(((((matches!(type_0_.op.0, 4417))))) || ((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::SCALAR.0)))) || (((matches!(facts.pointee(type_0_).op.0, 28))) && ((facts.element(facts.pointee(type_0_)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_8.0 | Traits::SCALAR.0)))))) { breach(facts, site, 1344, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f472(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 1)))) || (((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::WIDTH_64.0 | Traits::SCALAR.0)))) && ((matches!(facts.preamble.addressing.0, 2))))))) { breach(facts, site, 1330, 0)?; }
}
{
if !((matches!(site.ty.op.0, 19))) { breach(facts, site, 1331, 0)?; }
}
{
if !((matches!(type_0_.storage.0, 5))) { breach(facts, site, 1345, 0)?; }
if !((facts.pointee(type_0_).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::IEEE.0 | Traits::BFLOAT.0 | Traits::MINIFLOAT.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1346, 0)?; }
if !((((facts.pointee(type_0_).dim == 1) || (facts.pointee(type_0_).dim == 2) || (facts.pointee(type_0_).dim == 3) || (facts.pointee(type_0_).dim == 4) || (facts.pointee(type_0_).dim == 8) || (facts.pointee(type_0_).dim == 16)))) { breach(facts, site, 1347, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f473(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1301, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1302, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1303, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1304, 0)?; }
}
{
if !((type_2_.id == site.ty.id)) { breach(facts, site, 1305, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f474(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !(((site.ty.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) || ((site.ty.fits(Traits(Traits::IEEE.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0))))) { breach(facts, site, 1301, 0)?; }
if !((((site.ty.dim == 1) || (site.ty.dim == 2) || (site.ty.dim == 3) || (site.ty.dim == 4) || (site.ty.dim == 8) || (site.ty.dim == 16)))) { breach(facts, site, 1302, 0)?; }
}
{
if !((type_0_.id == site.ty.id)) { breach(facts, site, 1303, 0)?; }
}
{
if !((type_1_.id == site.ty.id)) { breach(facts, site, 1304, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0 | Traits::ANY_VECTOR.0)))) { breach(facts, site, 1306, 0)?; }
if !(((((type_2_.dim == site.ty.dim)) && ((type_2_.width == site.ty.width))))) { breach(facts, site, 1307, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f475(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f476(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { breach(facts, site, 1401, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f477(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { breach(facts, site, 1402, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f478(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { breach(facts, site, 1402, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f479(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { breach(facts, site, 1403, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f480(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f481(facts: &Facts, site: &Site) -> Check {
f480(facts, site)?;
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(2)))) { breach(facts, site, 1404, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f482(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(facts.op(site.operand(1)).0, 19))) || (((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { breach(facts, site, 1419, 0)?; }
}
for each in 2..site.operands.len() {
if !((((((matches!(site.called(facts, site.operand(each)), Some(0)))) || (((matches!(site.called(facts, site.operand(each)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16))))))) && !((matches!(site.called(facts, site.operand(each)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16)))))))) { breach(facts, site, 1420, each)?; }
}
Ok(())
}

#[inline(never)]
fn f483(facts: &Facts, site: &Site) -> Check {
let type_6_ = facts.ty(site.operand(6));
f480(facts, site)?;
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { breach(facts, site, 1421, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { breach(facts, site, 1422, 0)?; }
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1423, 0)?; }
if !((facts.value(site.operand(6)).is_none_or(|value| value >= 1))) { breach(facts, site, 1424, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f484(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { breach(facts, site, 1425, 0)?; }
}
for each in 9..site.operands.len() {
if !(((matches!(site.called(facts, site.operand(each)), Some(11)))) || ((matches!(site.called(facts, site.operand(each)), Some(20)))) || ((matches!(site.called(facts, site.operand(each)), Some(12))))) { breach(facts, site, 1426, each)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f485(facts: &Facts, site: &Site) -> Check {
f480(facts, site)?;
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { breach(facts, site, 1427, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(5)), Some(10)))) { breach(facts, site, 1428, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { breach(facts, site, 1429, 0)?; }
}
{
if !((matches!(facts.op(site.operand(7)).0, 43))) { breach(facts, site, 1430, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(facts.op(site.operand(9)).0, 43))) { breach(facts, site, 1431, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f486(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(10)))) { breach(facts, site, 1432, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(10)))) { breach(facts, site, 1433, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 43))) { breach(facts, site, 1434, 0)?; }
}
{
if !((matches!(facts.op(site.operand(3)).0, 43))) { breach(facts, site, 1435, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f487(facts: &Facts, site: &Site) -> Check {
{
if !(((matches!(site.called(facts, site.operand(0)), Some(10)))) || ((matches!(site.called(facts, site.operand(0)), Some(20))))) { breach(facts, site, 1442, 0)?; }
}
for each in 1..site.operands.len() {
if !(((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16))))))) { breach(facts, site, 1443, each)?; }
}
Ok(())
}

#[inline(never)]
fn f488(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(3)), Some(35)))) { breach(facts, site, 1351, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { breach(facts, site, 1444, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(2)).0, 43))) || ((matches!(site.called(facts, site.operand(2)), Some(0))))) { breach(facts, site, 1445, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f489(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(site.called(facts, site.operand(9)), Some(11)))) { breach(facts, site, 1352, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { breach(facts, site, 1450, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 59))) || ((matches!(facts.op(site.operand(7)).0, 41))) || ((matches!(facts.op(site.operand(7)).0, 42))) || ((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(facts.op(site.operand(7)).0, 44))) || ((matches!(facts.op(site.operand(7)).0, 45))) || ((matches!(facts.op(site.operand(7)).0, 46))) || ((matches!(facts.op(site.operand(7)).0, 48))) || ((matches!(facts.op(site.operand(7)).0, 49))) || ((matches!(facts.op(site.operand(7)).0, 50))) || ((matches!(facts.op(site.operand(7)).0, 51))) || ((matches!(facts.op(site.operand(7)).0, 52))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { breach(facts, site, 1451, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f490(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { breach(facts, site, 1446, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f491(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
if site.operands.len() > 10 {
if !((matches!(site.called(facts, site.operand(10)), Some(19)))) { breach(facts, site, 1353, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { breach(facts, site, 1446, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(9)).0, 54))) || ((matches!(site.called(facts, site.operand(9)), Some(0))))) { breach(facts, site, 1447, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f492(facts: &Facts, site: &Site) -> Check {
if site.operands.len() > 4 {
if !((matches!(facts.op(site.operand(4)).0, 7))) { breach(facts, site, 1354, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(35)))) { breach(facts, site, 1355, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(3)), Some(1)))) || ((matches!(site.called(facts, site.operand(3)), Some(20)))) || ((matches!(site.called(facts, site.operand(3)), Some(21)))) || ((matches!(site.called(facts, site.operand(3)), Some(10))))))) { breach(facts, site, 1398, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f493(facts: &Facts, site: &Site) -> Check {
if site.operands.len() > 1 {
if !((matches!(site.called(facts, site.operand(1)), Some(25)))) { breach(facts, site, 1356, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(1)))) || ((matches!(site.called(facts, site.operand(0)), Some(20)))) || ((matches!(site.called(facts, site.operand(0)), Some(21)))) || ((matches!(site.called(facts, site.operand(0)), Some(10))))))) { breach(facts, site, 1399, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f494(facts: &Facts, site: &Site) -> Check {
if site.operands.len() > 2 {
if !((matches!(site.called(facts, site.operand(2)), Some(25)))) { breach(facts, site, 1357, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(1)))) || ((matches!(site.called(facts, site.operand(1)), Some(20)))) || ((matches!(site.called(facts, site.operand(1)), Some(21)))) || ((matches!(site.called(facts, site.operand(1)), Some(10))))))) { breach(facts, site, 1400, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f495(facts: &Facts, site: &Site) -> Check {
f480(facts, site)?;
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { breach(facts, site, 1452, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f496(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(26)))) { breach(facts, site, 1358, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(31)))) { breach(facts, site, 1359, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f497(facts: &Facts, site: &Site) -> Check {
f496(facts, site)?;
{
if !(((matches!(facts.op(site.operand(1)).0, 59))) || ((matches!(facts.op(site.operand(1)).0, 55)))) { breach(facts, site, 1453, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f498(facts: &Facts, site: &Site) -> Check {
f496(facts, site)?;
for each in 3..site.operands.len() {
if !((((matches!(facts.op(site.operand(each)).0, 43))) && ((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0))))) || ((matches!(site.called(facts, site.operand(each)), Some(26)))) || ((matches!(site.called(facts, site.operand(each)), Some(18))))) { breach(facts, site, 1456, each)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f499(facts: &Facts, site: &Site) -> Check {
for each in 0..site.operands.len() {
if !((matches!(site.called(facts, site.operand(each)), Some(30)))) { breach(facts, site, 1458, each)?; }
}
Ok(())
}

#[inline(never)]
fn f500(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1360, 0)?; }
}
if site.operands.len() > 1 {
if !((matches!(facts.op(site.operand(1)).0, 7))) { breach(facts, site, 1361, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f501(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
let type_1_ = facts.ty(site.operand(1));
let type_0_ = facts.ty(site.operand(0));
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1362, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1363, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1364, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f502(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1365, 0)?; }
}
if site.operands.len() > 4 {
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1366, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1390, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { breach(facts, site, 1401, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f503(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1367, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1391, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { breach(facts, site, 1402, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f504(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1368, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { breach(facts, site, 1402, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f505(facts: &Facts, site: &Site) -> Check {
{
if !(((((matches!(site.called(facts, site.operand(0)), Some(0)))) || (((matches!(site.called(facts, site.operand(0)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(0)), Some(15)))) || ((matches!(site.called(facts, site.operand(0)), Some(16))))))) && !((matches!(site.called(facts, site.operand(0)), Some(17)))))))) { breach(facts, site, 1402, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f506(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { breach(facts, site, 1403, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1406, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { breach(facts, site, 1407, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value <= 4))) { breach(facts, site, 1408, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f507(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1369, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1370, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f508(facts: &Facts, site: &Site) -> Check {
f507(facts, site)?;
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(2)))) { breach(facts, site, 1404, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f509(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1392, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(1)).0, 19))) || (((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { breach(facts, site, 1419, 0)?; }
}
for each in 2..site.operands.len() {
if !((((((matches!(site.called(facts, site.operand(each)), Some(0)))) || (((matches!(site.called(facts, site.operand(each)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16))))))) && !((matches!(site.called(facts, site.operand(each)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(each)), Some(15)))) || ((matches!(site.called(facts, site.operand(each)), Some(16)))))))) { breach(facts, site, 1420, each)?; }
}
Ok(())
}

#[inline(never)]
fn f510(facts: &Facts, site: &Site) -> Check {
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
f507(facts, site)?;
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { breach(facts, site, 1393, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { breach(facts, site, 1421, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { breach(facts, site, 1422, 0)?; }
if !((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1423, 0)?; }
if !((facts.value(site.operand(6)).is_none_or(|value| value >= 1))) { breach(facts, site, 1424, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f511(facts: &Facts, site: &Site) -> Check {
let type_8_ = facts.ty(site.operand(8));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1369, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1370, 0)?; }
}
{
if !(((((type_8_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(8)).0, 43)))))) { breach(facts, site, 1394, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { breach(facts, site, 1425, 0)?; }
}
for each in 9..site.operands.len() {
if !(((matches!(site.called(facts, site.operand(each)), Some(11)))) || ((matches!(site.called(facts, site.operand(each)), Some(20)))) || ((matches!(site.called(facts, site.operand(each)), Some(12))))) { breach(facts, site, 1426, each)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f512(facts: &Facts, site: &Site) -> Check {
let type_7_ = facts.ty(site.operand(7));
f507(facts, site)?;
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { breach(facts, site, 1393, 0)?; }
}
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { breach(facts, site, 1427, 0)?; }
}
{
if !((matches!(facts.op(site.operand(5)).0, 43))) { breach(facts, site, 1436, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 43))) { breach(facts, site, 1437, 0)?; }
}
if site.operands.len() > 8 {
if !((matches!(facts.op(site.operand(8)).0, 43))) { breach(facts, site, 1438, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f513(facts: &Facts, site: &Site) -> Check {
let type_3_ = facts.ty(site.operand(3));
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1390, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(10)))) { breach(facts, site, 1439, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 43))) { breach(facts, site, 1440, 0)?; }
}
{
if !((matches!(facts.op(site.operand(2)).0, 43))) { breach(facts, site, 1441, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f514(facts: &Facts, site: &Site) -> Check {
let type_5_ = facts.ty(site.operand(5));
let type_4_ = facts.ty(site.operand(4));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(3)), Some(35)))) { breach(facts, site, 1351, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1371, 0)?; }
}
{
if !(((((type_5_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(5)).0, 43)))))) { breach(facts, site, 1372, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { breach(facts, site, 1444, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(2)).0, 43))) || ((matches!(site.called(facts, site.operand(2)), Some(0))))) { breach(facts, site, 1445, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f515(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1369, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1370, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(site.called(facts, site.operand(9)), Some(11)))) { breach(facts, site, 1352, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) { breach(facts, site, 1450, 0)?; }
}
{
if !(((matches!(facts.op(site.operand(7)).0, 59))) || ((matches!(facts.op(site.operand(7)).0, 41))) || ((matches!(facts.op(site.operand(7)).0, 42))) || ((matches!(facts.op(site.operand(7)).0, 43))) || ((matches!(facts.op(site.operand(7)).0, 44))) || ((matches!(facts.op(site.operand(7)).0, 45))) || ((matches!(facts.op(site.operand(7)).0, 46))) || ((matches!(facts.op(site.operand(7)).0, 48))) || ((matches!(facts.op(site.operand(7)).0, 49))) || ((matches!(facts.op(site.operand(7)).0, 50))) || ((matches!(facts.op(site.operand(7)).0, 51))) || ((matches!(facts.op(site.operand(7)).0, 52))) || ((matches!(site.called(facts, site.operand(7)), Some(0))))) { breach(facts, site, 1451, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f516(facts: &Facts, site: &Site) -> Check {
let type_7_ = facts.ty(site.operand(7));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1369, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1370, 0)?; }
}
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { breach(facts, site, 1393, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { breach(facts, site, 1446, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f517(facts: &Facts, site: &Site) -> Check {
let type_8_ = facts.ty(site.operand(8));
let type_7_ = facts.ty(site.operand(7));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(facts.op(site.operand(6)).0, 7))) { breach(facts, site, 1350, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1369, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1370, 0)?; }
}
{
if !(((((type_8_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(8)).0, 43)))))) { breach(facts, site, 1373, 0)?; }
}
if site.operands.len() > 9 {
if !((matches!(site.called(facts, site.operand(9)), Some(19)))) { breach(facts, site, 1374, 0)?; }
}
{
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { breach(facts, site, 1393, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(8)))) { breach(facts, site, 1446, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f518(facts: &Facts, site: &Site) -> Check {
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
if site.operands.len() > 4 {
if !((matches!(facts.op(site.operand(4)).0, 7))) { breach(facts, site, 1354, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(35)))) { breach(facts, site, 1355, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1375, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1376, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(3)), Some(1)))) || ((matches!(site.called(facts, site.operand(3)), Some(20)))) || ((matches!(site.called(facts, site.operand(3)), Some(21)))) || ((matches!(site.called(facts, site.operand(3)), Some(10))))))) { breach(facts, site, 1398, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f519(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1377, 0)?; }
}
if site.operands.len() > 2 {
if !((matches!(site.called(facts, site.operand(2)), Some(25)))) { breach(facts, site, 1357, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(1)), Some(1)))) || ((matches!(site.called(facts, site.operand(1)), Some(20)))) || ((matches!(site.called(facts, site.operand(1)), Some(21)))) || ((matches!(site.called(facts, site.operand(1)), Some(10))))))) { breach(facts, site, 1400, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f520(facts: &Facts, site: &Site) -> Check {
let type_7_ = facts.ty(site.operand(7));
let type_6_ = facts.ty(site.operand(6));
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1349, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(2)), Some(35)))) { breach(facts, site, 1348, 0)?; }
}
if site.operands.len() > 7 {
if !(((((type_7_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(7)).0, 43)))))) { breach(facts, site, 1378, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1369, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1370, 0)?; }
}
{
if !(((((type_6_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(6)).0, 43)))))) { breach(facts, site, 1395, 0)?; }
}
{
if !(((((matches!(site.called(facts, site.operand(5)), Some(1)))) || ((matches!(site.called(facts, site.operand(5)), Some(20)))) || ((matches!(site.called(facts, site.operand(5)), Some(21)))) || ((matches!(site.called(facts, site.operand(5)), Some(10))))))) { breach(facts, site, 1397, 0)?; }
}
{
if !((((((matches!(site.called(facts, site.operand(1)), Some(0)))) || (((matches!(site.called(facts, site.operand(1)), Some(2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 108 | 109 | 110)))) && !(((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16))))))) && !((matches!(site.called(facts, site.operand(1)), Some(17)))))))) || (((((matches!(site.called(facts, site.operand(1)), Some(15)))) || ((matches!(site.called(facts, site.operand(1)), Some(16)))))))) { breach(facts, site, 1452, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f521(facts: &Facts, site: &Site) -> Check {
f496(facts, site)?;
{
if !(((matches!(facts.op(site.operand(1)).0, 59))) || ((matches!(facts.op(site.operand(1)).0, 55)))) { breach(facts, site, 1453, 0)?; }
}
for each in 3..site.operands.len() {
if !((!((facts.def(site.operand(each)).role.has(Role::TYPE))))) { breach(facts, site, 1454, each)?; }
if !((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::SIGNED.0 | Traits::ANY_WIDTH.0 | Traits::SCALAR.0)))) { breach(facts, site, 1455, each)?; }
}
Ok(())
}

#[inline(never)]
fn f522(facts: &Facts, site: &Site) -> Check {
let type_0_ = facts.ty(site.operand(0));
{
if !(((((type_0_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(0)).0, 43)))))) { breach(facts, site, 1379, 0)?; }
}
for each in 1..site.operands.len() {
if !(((((facts.ty(site.operand(each)).fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(each)).0, 43)))))) { breach(facts, site, 1457, each)?; }
}
Ok(())
}

#[inline(never)]
fn f523(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(site.called(facts, site.operand(0)), Some(20)))) { breach(facts, site, 1448, 0)?; }
}
{
if !((matches!(facts.op(site.operand(1)).0, 54))) { breach(facts, site, 1449, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f524(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1380, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f525(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.called(facts, site.operand(0)), Some(35)))) { breach(facts, site, 1355, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1381, 0)?; }
}
{
if !(((((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(2)).0, 43)))))) { breach(facts, site, 1382, 0)?; }
}
{
if !(((((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(3)).0, 43)))))) { breach(facts, site, 1383, 0)?; }
}
{
if !(((((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(4)).0, 43)))))) { breach(facts, site, 1384, 0)?; }
}
super::debug_info::check(facts, site)?;
Ok(())
}

#[inline(never)]
fn f526(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1385, 0)?; }
}
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1396, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f527(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(0)).0, 7))) { breach(facts, site, 1386, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f528(facts: &Facts, site: &Site) -> Check {
{
if !((matches!(facts.op(site.operand(2)).0, 7))) { breach(facts, site, 1387, 0)?; }
}
{
if !((matches!(facts.op(site.operand(3)).0, 7))) { breach(facts, site, 1388, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(1)), Some(1)))) { breach(facts, site, 1389, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(20)))) { breach(facts, site, 1448, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f529(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !(((((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) && ((matches!(facts.op(site.operand(1)).0, 43)))))) { breach(facts, site, 1406, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value >= 1))) { breach(facts, site, 1407, 0)?; }
if !((facts.value(site.operand(1)).is_none_or(|value| value <= 4))) { breach(facts, site, 1408, 0)?; }
}
{
if !((matches!(site.called(facts, site.operand(0)), Some(6)))) { breach(facts, site, 1409, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f530(facts: &Facts, site: &Site) -> Check {
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { breach(facts, site, 1405, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 101))) { breach(facts, site, 1410, 0)?; }
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1411, 0)?; }
if !((matches!(facts.op(site.operand(1)).0, 43)) || (matches!(facts.op(site.operand(1)).0, 50)) || (matches!(facts.op(site.operand(1)).0, 52))) { breach(facts, site, 1412, 0)?; }
}
Ok(())
}

#[inline(never)]
fn f531(facts: &Facts, site: &Site) -> Check {
let type_4_ = facts.ty(site.operand(4));
let type_3_ = facts.ty(site.operand(3));
let type_2_ = facts.ty(site.operand(2));
let type_1_ = facts.ty(site.operand(1));
{
if !((matches!(site.called(facts, site.operand(0)), Some(2)))) { breach(facts, site, 1405, 0)?; }
}
if !((site.revision().is_none_or(|revision| revision >= 101))) { breach(facts, site, 1410, 0)?; }
{
if !((type_1_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1411, 0)?; }
if !((matches!(facts.op(site.operand(1)).0, 43)) || (matches!(facts.op(site.operand(1)).0, 50)) || (matches!(facts.op(site.operand(1)).0, 52))) { breach(facts, site, 1412, 0)?; }
}
{
if !((type_2_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1413, 0)?; }
if !((matches!(facts.op(site.operand(2)).0, 43)) || (matches!(facts.op(site.operand(2)).0, 50)) || (matches!(facts.op(site.operand(2)).0, 52))) { breach(facts, site, 1414, 0)?; }
}
{
if !((type_3_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1415, 0)?; }
if !((matches!(facts.op(site.operand(3)).0, 43)) || (matches!(facts.op(site.operand(3)).0, 50)) || (matches!(facts.op(site.operand(3)).0, 52))) { breach(facts, site, 1416, 0)?; }
}
{
if !((type_4_.fits(Traits(Traits::UNSIGNED.0 | Traits::WIDTH_32.0 | Traits::SCALAR.0)))) { breach(facts, site, 1417, 0)?; }
if !((matches!(facts.op(site.operand(4)).0, 43)) || (matches!(facts.op(site.operand(4)).0, 50)) || (matches!(facts.op(site.operand(4)).0, 52))) { breach(facts, site, 1418, 0)?; }
}
Ok(())
}

#[cold]
#[inline(never)]
fn breach(facts: &Facts, site: &Site, index: u32, each: usize) -> Check {
TABLE.breach(facts, site, index as usize, each)
}

static TABLE: Table = Table {
text: concat!(
"structurespec/spirv/signatures/declarations.spec`structure` must come from OpTypeStructmember`member` must be below the ",
"member count of `structure`file`file` must come from OpStringcomponent_type`component type` must be a type`component typ",
"e` must be a Boolean, an integer or float or an OpTypePointerthe module must have the capability MaskedGatherScatterINTE",
"L if `component type` is an OpTypePointer`component type` must be an integer or float, or `component type` must be a Boo",
"lean and the module must have the capability LongVectorEXTcomponent_count`component count` must be a constant`component ",
"count` must be a 32-bit integerthe value of `component count` must be at least 1column_type`column type` must come from ",
"OpTypeVector`column type` must be a float vectorelement_type`element type` must be a type`element type` must not be an O",
"pTypeVoid`element type` must not be an OpTypeRuntimeArray if the client is Vulkanlength`length` must be a constant`lengt",
"h` must be an integermember_type`member type` must be a type`member type` must not be an OpTypeVoidreturn_type`return ty",
"pe` must be a typeparameter_type`parameter type` must be a type`parameter type` must not be an OpTypeVoidpointee`pointee",
"` must be a typepointer_type`pointer type` must come from OpTypePointerstorage_classthe storage class of `pointer type` ",
"must be `storage class`the pointee type of `pointer type` must be an OpTypeStruct`storage class` must be PhysicalStorage",
"Buffer if the client is Vulkanthe module must have the capability BFloat16CooperativeMatrixKHR if `component type` is a ",
"bfloatthe module must have the capability Float8CooperativeMatrixEXT if `component type` contains an 8-bit floatscope`sc",
"ope` must be a constant`scope` must be an integerrows`rows` must be a constant`rows` must be an integercolumns`columns` ",
"must be a constant`columns` must be an integeruse`use` must be a constant`use` must be an integersampled_type`sampled ty",
"pe` must be a type`sampled type` must be a 32-bit float, a 32-bit integer or a 64-bit integer if the client is Vulkan`sa",
"mpled type` must be an OpTypeVoid, or `sampled type` must be an integer or float and the client must not be OpenCLimage_",
"type`image type` must come from OpTypeImagedim`dim` must be a value`dim` must be a 32-bit integerthe value of `dim` must",
" be at least 1the value of `dim` must be at most 5clamp_mode`clamp mode` must be a value`clamp mode` must be a 32-bit in",
"tegerthe value of `clamp mode` must be at least 0the value of `clamp mode` must be at most 4has_dimensions`has dimension",
"s` must be a value`has dimensions` must be a Boolean`p` must be a value`p` must be a 32-bit integer`element type` must b",
"e a Boolean or an integer or floatrank`rank` must be a constant`rank` must be an integerthe value of `rank` must be at l",
"east 1shape`shape` must be a constant`shape` must be an OpTypeArraythe element type of `shape` must be an integerin_out_",
"types`in out types` must be a type`in out types` must be an OpTypeTensorARM, or `in out types` must be an array and the ",
"element type of `in out types` must be an OpTypeTensorARMwidth`width` must be other than 0signedness`signedness` must be",
" at most 1 if `width` is 32`signedness` must be 0 if `width` is 32 and the module has the capability Kernel`width` must ",
"be 16, 32 or 64 if `encoding` is not given`width` must be 16 if `encoding` is given and BFloat16KHR`width` must be 6 if ",
"`encoding` is given and Float6E2M3EXT or Float6E3M2EXT`width` must be 4 if `encoding` is given and Float4E2M1EXT`width` ",
"must be 8 if `encoding` is given and `encoding` is not BFloat16KHR, Float6E2M3EXT or Float6E3M2EXT or Float4E2M1EXTa vec",
"tor has 2 to 4 components, or 8 or 16 with the capability Vector16column_count`column count` must be 2, 3 or 4an array o",
"f blocks is an array of separate buffers, so it cannot have a stridethe value of `length` must be at least 1`member type",
"` must not contain a block if what is declared is decorated Block or BufferBlocka struct that ends in a runtime array mu",
"st be a blockunder Vulkan, a struct cannot hold an image, a sampler or another opaque type--before-hlsl-legalization all",
"ows thisunder Vulkan, a struct can hold no opaque type but a descriptorVulkan does not have this storage class`storage c",
"lass` must be Uniform, PushConstant, StorageBuffer or PhysicalStorageBuffer, Workgroup, UniformConstant or Image if the ",
"client is Vulkan`storage class` must be Uniform or StorageBufferdepth`depth` must be at most 2arrayed`arrayed` must be a",
"t most 1ms`ms` must be at most 1`sampled` must be at most 2`sampled` must be 2 if `dim` is SubpassData`arrayed` must be ",
"0 if `dim` is SubpassData and the client is Vulkanformat`format` must be Unknown if `dim` is SubpassDatatexel`sampled` m",
"ust be 2 and `format` must be Unknown and `arrayed` must be 0 and `depth` must be 0 and `texel` must be an integer or fl",
"oat if `dim` is TileImageDataEXT`dim` must be 1D or 2D if the client is OpenCL and `arrayed` is 1`ms` must be 0 if the c",
"lient is OpenCL`sampled` must be 0 if the client is OpenCL`access qualifier` must be given if the client is OpenCL`sampl",
"ed` must be 1 or 2 if the client is Vulkan`dim` must not be Rect if the client is Vulkanthe format and the texels must b",
"oth be integers, or both be floatsthe texels have 64 bits exactly if the format hasa storage image cannot be combined wi",
"th a samplerthe dimension of `image type` must not be Buffer if the version of SPIR-V is at least 1.6resultthe result mu",
"st be a Booleanoperandeach operand must be a constant, or each operand must come from OpUndef or OpPoisonKHRonly a speci",
"alization constant can be made of onethe result must be an OpTypeSamplerthe result must not contain a type that has no n",
"ull valuethe result must be an OpTypePipeStoragethe result must be a 32-bit integer or a 64-bit integer`descriptor` must",
" come from OpTypeImage, OpTypeSampler, OpTypeTensorARM, OpTypeBufferEXT or OpTypeAccelerationStructureKHRthe result must",
" be an untyped pointer, or the pointee type of the result must be an OpTypeFunctionfunction`function` must come from OpF",
"unctionthe result must be an untyped pointer, or the pointee type of the result must be the function type of `function`t",
"he result must be an OpTypeArraythe element type of the result must be an integerthe result must not have the decoration",
" ArrayStridethe result must be an OpTypeTensorARMthe result must not be an OpTypeVoidthe result must be free of 8- and 1",
"6-bit types that the module can only store or a pointerfunction_type`function type` must come from OpTypeFunctionthe fir",
"st member of `function type` must be the type of the result`function` must have the type of the result`value` must not b",
"e an OpTypeVoidthe module must have the capability VariablePointersStorageBuffer if `value` is a pointer and the address",
"ing model is Logical and the command line does not have --relax-logical-pointer--relax-logical-pointer allows thiscondit",
"ion`condition` must be a Booleanthe number of `weights` must be 0 or 2from SPIR-V 1.6 on, the two targets of a branch mu",
"st differselector`selector` must be an integerloop_control`loop control` must not have Unroll, PeelCount or PartialCount",
" if `loop control` has DontUnrollIterationMultiple`IterationMultiple` must be at least 1the module must have the capabil",
"ity VariablePointersStorageBuffer if the result is a pointer and the addressing model is Logicalthe result must not be a",
"n OpTypeSampledImage if the command line does not have --before-hlsl-legalization and the module does not have the capab",
"ility BindlessTextureNVthe result must not be an OpTypeImage or an OpTypeSampler if the command line does not have --bef",
"ore-hlsl-legalization and the module does not have the capability BindlessTextureNV and the module has the capability Sh",
"ader`pointer` must be an OpTypePointerthe storage class of `pointer` must be Functionthe module must have the capability",
" Addresses if `size` is other than 0message_type`message type` must be a type`message type` must not be an OpTypeVoid`me",
"ssage type` must not contain a Boolean, an opaque type, an image, a sampler or an acceleration structure or a logical po",
"interthe result must be a Boolean scalar or vector or an integer scalar or vectoreach operand must have the type of the ",
"resultthe result must be a 64-bit unsigned integer, or two of 32 bitsnum_inputsa graph type needs a type for each input,",
" and at least one outputthe result must be an OpTypeGraphARM`graph` must come from OpGraphARMinput_index`input index` mu",
"st be a 32-bit integerelement_index`element index` must be a 32-bit integeroutput_index`output index` must be a 32-bit i",
"nteger`input index` must be a constant if the client is Vulkan`element index` must be a constant if the client is Vulkan",
"`output index` must be a constant if the client is Vulkanunder Vulkan, a struct cannot hold a ray query or an accelerati",
"on structurethe result must not be an image, a sampler, a tensor or an acceleration structure if the client is Vulkan an",
"d the command line does not have --before-hlsl-legalizationfunction_control`function control` must not have DontInline i",
"f `function control` has Inlineselection_control`selection control` must not have DontFlatten if `selection control` has",
" Flattenspec/spirv/signatures/variables.specthe result must be an OpTypePointerdata_type`data type` must be a typea vari",
"able in this storage class must state its data typeunder Vulkan, only a descriptor heap can be a variable without a data",
" typeunder Vulkan, a variable without a data type is a descriptor heapinitializeran initializer is a constant or a globa",
"l variableheld`initializer` must have the type of what the variable holds if `initializer` is given`initializer` must co",
"me from OpConstantNull if `initializer` is given and the client is Vulkan and `storage class` is Workgroupunder Vulkan, ",
"a variable in this storage class cannot have an initializeronly a built-in input or output can hold a Booleana Boolean h",
"as no size, so this storage class cannot hold one`storage class` must not be Generic or PhysicalStorageBuffera variable ",
"is in Function storage exactly if it stands in a functionthe storage class of the result must be `storage class`only Fun",
"ction and Private storage can hold a cooperative matrixwhat the variable holds must be an OpTypeStruct if the client is ",
"Vulkan and what the variable holds is given and `storage class` is not Function, or what the variable holds contains a r",
"untime array, an 8- or 16-bit type that the module can only store or a float of under 8 bits and `storage class` is Push",
"Constantwhat the variable holds must be an OpTypeStruct, or what the variable holds must be an array and the element typ",
"e of what the variable holds must be an OpTypeStruct if the client is Vulkan and what the variable holds is given and `s",
"torage class` is not Function, or what the variable holds contains a runtime array, an 8- or 16-bit type that the module",
" can only store or a float of under 8 bits and `storage class` is Uniform or StorageBufferwhat the variable holds must b",
"e an image, a sampler, a tensor or an acceleration structure, or what the variable holds must be an array and the elemen",
"t type of what the variable holds must be an image, a sampler, a tensor or an acceleration structure if the client is Vu",
"lkan and what the variable holds is given and `storage class` is not Function, or what the variable holds contains a run",
"time array, an 8- or 16-bit type that the module can only store or a float of under 8 bits and `storage class` is Unifor",
"mConstantonly inputs and outputs can be Invariantonly Function and Private storage can hold a cooperative vectorthis sto",
"rage class cannot hold a vector of more than 4 componentsa block cannot hold a vector whose length is a specialization c",
"onstantthe module must have the capability RuntimeDescriptorArray and `storage class` must be UniformConstant, Uniform o",
"r StorageBuffer if the client is Vulkan and what the variable holds is given and `storage class` is not Function, or wha",
"t the variable holds contains a runtime array, an 8- or 16-bit type that the module can only store or a float of under 8",
" bits and what the variable holds is an OpTypeRuntimeArraya struct that ends in a runtime array must be the block of a b",
"ufferthe innermost element type of what the variable holds must be an OpTypeImage and the dimension of the innermost ele",
"ment type of what the variable holds must be TileImageDataEXT if `storage class` is TileImageEXTthe module must have the",
" capability TileShadingQCOM if `storage class` is TileAttachmentQCOMthe dimension of what the variable holds must be 2D ",
"if `storage class` is TileAttachmentQCOM and what the variable holds is an OpTypeImage`Sampled` of what the variable hol",
"ds must be 1 or 2 if `storage class` is TileAttachmentQCOM and what the variable holds is an OpTypeImagewhat is declared",
" must have the decoration DescriptorSet if `storage class` is TileAttachmentQCOMwhat is declared must have the decoratio",
"n Binding if `storage class` is TileAttachmentQCOMwhat is declared must not have the decoration Component if `storage cl",
"ass` is TileAttachmentQCOMa variable can hold a logical pointer only if variable pointers are enabled for what that poin",
"ts to`storage class` must be Function or Private if what the variable holds contains a logical pointer and the module is",
" under the rules for logical pointersin this storage class, only the outermost array can have a specialization constant ",
"as its lengthspec/spirv/signatures/arithmetic.specthe result must be an IEEE float scalar, vector or cooperative matrixt",
"he result must be an IEEE float scalar or vector or an IEEE float OpTypeCooperativeMatrixKHRthe result must be an unsign",
"ed integer scalar, vector or cooperative matrixeach operand must be an unsigned integer scalar, vector or cooperative ma",
"trix, or the result must be an OpTypeVectorIdEXTeach operand must have the type of the result if the result is an OpType",
"CooperativeMatrixKHRthe result must be an unsigned integer scalar or vectorthe result must be an integer scalar, vector ",
"or cooperative matrixeach operand must be an integer scalar, vector or cooperative matrixeach operand must be of the res",
"ult's component count and bit widththe result must be an integer scalar or vector or an integer OpTypeCooperativeMatrixK",
"HReach operand must be an integer scalar or vector or an integer OpTypeCooperativeMatrixKHRthe result must be an OpTypeS",
"tructthe member count of the result must be 2the first member of the result must be an integer scalar or vectorthe secon",
"d member of the result must be the first member of the resulteach operand must have the first member of the resultthe fi",
"rst member of the result must be an unsigned integer scalar or vectorthe result must be an IEEE float, or the result mus",
"t be a bfloat and the module must have the capability BFloat16DotProductKHRleft`left` must be a float vectorthe componen",
"t type of `left` must be the type of the resultthe component count of `left` must be the component count of `left`right`",
"right` must be a float vectorthe component type of `right` must be the type of the resultthe component count of `right` ",
"must be the component count of `left`the result must be an IEEE float vectorthe result must be an IEEE float matrixthe r",
"esult must be an IEEE float matrix, an IEEE float cooperative matrix or an integer cooperative matrixscaled`scaled` must",
" have the type of the result`scalar` must have the component type of the result`vector` must be a float vectorthe compon",
"ent type of `vector` must be the component type of the result`matrix` must be a float matrixthe component type of `matri",
"x` must be the component type of the resultthe column count of `matrix` must be the component count of the resultthe row",
" count of `matrix` must be the component count of `vector`the element type of `matrix` must be the type of the resultthe",
" column count of `matrix` must be the component count of `vector``left` must be a float matrixthe element type of `left`",
" must be the element type of the result`right` must be a float matrixthe component type of `right` must be the component",
" type of the resultthe column count of `right` must be the column count of the resultthe row count of `right` must be th",
"e column count of `left``column` must have the element type of the result`row` must be a float vectorthe component type ",
"of `row` must be the component type of the resultthe component count of `row` must be the column count of the result`lef",
"t` must be a 32-bit integer or an integer vectorthe bit width of `left` must be the bit width of `left``right` must be a",
" 32-bit integer or an integer vectorthe bit width of `right` must be the bit width of `left`accumulator`accumulator` mus",
"t have the type of the result`left` must be an unsigned integer vector or a 32-bit integer`right` must be an unsigned in",
"teger vector or a 32-bit integer`right` must be an integer if `left` is an integerthe bit width of the result must be at",
" least 8 if `left` is an integer`packed vector format` must be given if `left` is an integer`right` must not be an integ",
"er if `left` is not an integerthe component count of `right` must be the component count of `left` or 0, or the componen",
"t count of `left` must be 0 if `left` is not an integerthe bit width of the result must be at least the bit width of `le",
"ft` if `left` is not an integerthe result must be a 32-bit floatthe result must be a 16-bit float`left` must be a 16-bit",
" float vectorthe component type of `left` must be the component type of `left``right` must be a 16-bit float vectorthe c",
"omponent type of `right` must be the component type of `left`the component count of `left` must be 2, or the component c",
"ount of `right` must be 2the module must have the capability DotProductBFloat16AccVALVE if `left` is a bfloat vectorthe ",
"module must have the capability DotProductFloat16AccFloat32VALVE if `left` is not a bfloat vectorthe module must have th",
"e capability DotProductFloat16AccFloat16VALVE if `left` is not a bfloat vector`left` must be an 8-bit float vector`right",
"` must be an 8-bit float vectorthe component count of `left` must be 4, or the component count of `right` must be 4base`",
"base` must be an integer scalar or vector`base` must be of the result's component count and bit widthshift`shift` must b",
"e an integer scalar or vectorthe component count of `shift` must be the component count of the resultthe bit width of `b",
"ase` must be 32 if the client is Vulkan and the command line does not have --allow-vulkan-32-bit-bitwise--allow-vulkan-3",
"2-bit-bitwise allows this, for a device with the feature maintenance9`base` must have the type of the resultinsert`inser",
"t` must have the type of the resultoffset`offset` must be an integer`count` must be an integerthe component count of `ba",
"se` must be the component count of the result`vector` must be a Boolean vector`left` must be an IEEE float scalar or vec",
"torthe component count of `left` must be the component count of the result`right` must have the type of `left``left` mus",
"t be an integer scalar or vector`right` must be an integer scalar or vectorthe component count of `right` must be the co",
"mponent count of the resultthe result must be a Boolean scalar or vector, an integer or float scalar or vector, a pointe",
"r scalar or vector, an OpTypeArray, an OpTypeMatrix, an OpTypeStruct, an OpTypeImage, an OpTypeSampler or an OpTypeSampl",
"edImagethe version of SPIR-V must be at least 1.4 if the result is an OpTypeArray, an OpTypeMatrix or an OpTypeStructthe",
" module must have the capability BindlessTextureNV if the result is an OpTypeImage, an OpTypeSampler or an OpTypeSampled",
"Image`condition` must be a Boolean, or `condition` must be a Boolean vector and the result must be a vector and the comp",
"onent count of `condition` must be the component count of the resultthe component count of `condition` must be the compo",
"nent count of the result if the result is a vector and the version of SPIR-V is below 1.4object_1`object 1` must have th",
"e type of the resultobject_2`object 2` must have the type of the resultthe result must be a float scalar, vector or coop",
"erative matrixsource`source` must be a float scalar, vector or cooperative matrix`source` must be an integer scalar, vec",
"tor or cooperative matrixthe bit width of `source` must be other than the bit width of the resultthe result must not con",
"tain a microscaling float if the client is Vulkanthe component type of `source` must be of another type than the compone",
"nt type of the resultthe component count of `source` must be the component count of the result, or `source` must be a co",
"operative matrix or vector, or the result must be a cooperative matrix or vector`source` must not contain a microscaling",
" float if the client is Vulkan`source` must be free of 8- and 16-bit types that the module can only storethe result must",
" be a 32-bit float scalar or vector`source` must have the type of the resultthe component count of the result must be th",
"e component count of the result`source` must be an integer scalar or vectorthe result must be an unsigned integer, or th",
"e result must be an unsigned integer vector and the module must have the capability MaskedGatherScatterINTEL`pointer` mu",
"st be a pointer, or `pointer` must be a pointer vector and the module must have the capability MaskedGatherScatterINTELt",
"he result must be an unsigned integer, or the component count of `pointer` must be the component count of the resultthe ",
"storage class of the component type of `pointer` must be PhysicalStorageBuffer if the addressing model is PhysicalStorag",
"eBuffer64the bit width of the result must be 64 if the addressing model is PhysicalStorageBuffer64 and the client is Vul",
"kanthe result must be a pointer, or the result must be a pointer vector and the module must have the capability MaskedGa",
"therScatterINTEL`address` must be an integer, or `address` must be an integer vector and the module must have the capabi",
"lity MaskedGatherScatterINTELthe result must be a pointer, or the component count of `address` must be the component cou",
"nt of the resultthe storage class of the component type of the result must be PhysicalStorageBuffer if the addressing mo",
"del is PhysicalStorageBuffer64the bit width of `address` must be 64 if the addressing model is PhysicalStorageBuffer64 a",
"nd the client is Vulkanthe addressing model must not be Logicalthe storage class of the result must be Generic`pointer` ",
"must be a pointer into Workgroup, CrossWorkgroup, Function or CodeSectionINTEL storagethe pointee type of `pointer` must",
" be the pointee type of the resultthe result must be a pointer into Workgroup, CrossWorkgroup, Function or CodeSectionIN",
"TEL storagethe storage class of `pointer` must be Genericthe storage class of the result must be `storage`the result mus",
"t be an integer or float scalar, vector or cooperative matrix or a pointer`source` must be an integer or float scalar, v",
"ector or cooperative matrix or a pointerthe total bit count of `source` must be the total bit count of the result if `so",
"urce` is not a pointer and the result is not a pointer`source` must be a pointer, an integer or a 32-bit integer vector ",
"if the result is a pointerthe result must be a pointer, an integer or a 32-bit integer vector if `source` is a pointerth",
"e version of SPIR-V must be at least 1.5, or the module must have the extension SPV_KHR_physical_storage_buffer if `sour",
"ce` is a pointer and the result is an integer vector, or `source` is an integer vector and the result is a pointerthe re",
"sult must be an integer or float scalar or vectorthe result must contain a float of under 8 bits if the client is Vulkan",
"`base` must be an integer or float scalar or vector`base` must be an integer scalar or vector if the client is Vulkanthe",
" bit width of `base` must be above the bit width of the resultthe result must be an OpTypeAccelerationStructureKHR`addre",
"ss` must be a 64-bit unsigned integer, or two of 32 bitsthe result must be of 32 bits, or of 16 with SPV_AMD_gpu_shader_",
"half_float`p` must have the type of the resultthe result must be a Boolean or an integer or float`vector` must be a vect",
"orthe component type of `vector` must be the type of the result`index` must be an integer`vector` must have the type of ",
"the result`component` must have the component type of the resulteach operand must be a vectorthe element type of each op",
"erand must be the element type of the resultthe result must be a compositethe result must not be an OpTypeRuntimeArrayth",
"e number of `constituents` must be at least 2 if the result is an OpTypeVector and the module does not have the capabili",
"ty LongVectorEXTthe result must be a composite and the result must not be an OpTypeRuntimeArray, or the result must be a",
" tensor with a shapethe result must be a composite or a tensor with a shapethe number of `indexes` must be at least 1the",
" number of `indexes` must be at most 255`composite` must have the type of the result`operand` must have the type of the ",
"result`operand` must be of another type than the type of the resultthe result must be an OpTypeMatrix`matrix` must be an",
" OpTypeMatrixthe row count of `matrix` must be the column count of the resultthe column count of `matrix` must be the ro",
"w count of the resultthe element type of the result must be a 32-bit integer, a 16-bit IEEE float or a 32-bit IEEE float",
"`source` must be an OpTypeArraythe element type of `source` must be a 32-bit integer, a 16-bit IEEE float or a 32-bit IE",
"EE floatthe element type of `source` must be the element type of the result`index` must be a 32-bit integer scalar or ve",
"ctorthe result must be an OpTypeCooperativeMatrixKHR`source` must be an OpTypeCooperativeMatrixKHRspec/spirv/signatures/",
"memory.specthe result must not contain a runtime array, or the command line must have --before-hlsl-legalizationthe resu",
"lt must be free of 8- and 16-bit types that the module can only store, an integer or float scalar or vector, an integer ",
"or float matrix or an OpTypePointer`pointer` must be an untyped pointer, or the pointee type of `pointer` must be the ty",
"pe of the resultthe built-in of the root of `pointer` must be SamplerHeapEXT if the result contains an image, a sampler ",
"or an acceleration structure and the client is Vulkan and `pointer` is in a descriptor heap and the root of `pointer` do",
"es not have the decoration DescriptorSet or the decoration Binding and the result is an OpTypeSamplerthe built-in of the",
" root of `pointer` must be ResourceHeapEXT if the result contains an image, a sampler or an acceleration structure and t",
"he client is Vulkan and `pointer` is in a descriptor heap and the root of `pointer` does not have the decoration Descrip",
"torSet or the decoration Binding and the result is an OpTypeImagethe built-in of the root of `pointer` must be ResourceH",
"eapEXT if the result contains an image, a sampler or an acceleration structure and the client is Vulkan and `pointer` is",
" in a descriptor heap and the root of `pointer` does not have the decoration DescriptorSet or the decoration Binding and",
" the result is an OpTypeAccelerationStructureKHRthe pointee type of `pointer` must not be an OpTypeVoid`object` must be ",
"a value`object` must not be an OpTypeVoidthe pointer leads into storage that is read-onlythe pointer leads into a unifor",
"m block, which is read-only`object` must not contain an image, a sampler or an acceleration structure if the client is V",
"ulkan and the command line does not have --before-hlsl-legalizationdefault_value`default value` must have the type of th",
"e result`pointer` must be an untyped pointer, or the pointee type of `pointer` must be the type of `object``object` must",
" be an integer or float scalar or vectorpredicate`predicate` must be a Boolean`target` must be a pointer`target` must be",
" free of 8- and 16-bit types that the module can only store`size` must be an integerthe value of `size` must be at least",
" 1the pointee type of `target` must not be an OpTypeVoidthe pointee type of `source` must not be an OpTypeVoidthe pointe",
"e type of `source` must be the pointee type of `target` if `target` is an OpTypePointer and `source` is an OpTypePointer",
"`target` must be an OpTypePointer, or `source` must be an OpTypePointermemory_access`memory access` must not have Volati",
"le`base` must be an OpTypePointerthe storage class of `base` must be the storage class of the result`indexes` must be an",
" integer`element` must be an integerbase_type`base type` must be a type`base type` must not be a pointer`base` must be a",
" value`base` must be a pointer`indexes` must be a value`element` must be a valuethe value of `element` must be 0 if the ",
"pointee type of `base` is decorated Block or BufferBlockthe value of `element` must be 0 if `base type` is decorated Blo",
"ck or BufferBlockthe type of `base` needs an ArrayStride in this storage classthe storage class of `base` must be Workgr",
"oup, StorageBuffer or PhysicalStorageBuffer if the client is Vulkanthe module must have the capability VariablePointers ",
"if the client is Vulkan and the storage class of `base` is Workgroupthe module must have the capability VariablePointers",
"StorageBuffer if the client is Vulkan and the storage class of `base` is StorageBufferthe storage class of the result mu",
"st be StorageBuffer, PhysicalStorageBuffer or Uniformthe pointee type of the result must not be an OpTypeArray, an OpTyp",
"eMatrix or an OpTypeStructbyte_stride`byte stride` must come from OpConstant`byte stride` must be an integerbyte_offset`",
"byte offset` must be a 32-bit integerrobustness`robustness` must not have RobustnessPerElementNV if `robustness` has Rob",
"ustnessPerComponentNVthe storage class of the result must not be PhysicalStorageBuffer if `robustness` has RobustnessPer",
"ComponentNV or RobustnessPerElementNV`byte stride` must not be the constant 0 if `robustness` has RobustnessPerElementNV",
"the result must be a 32-bit unsigned integer or a 64-bit unsigned integer`structure` must be an OpTypePointerthe pointee",
" type of `structure` must be an OpTypeStructthe last member of the pointee type of `structure` must be an OpTypeRuntimeA",
"rrayarray_member`array member` must be the index of the last member of the pointee type of `structure`the pointee type o",
"f `structure` must not have the decoration Block if the client is Vulkan and the storage class of `structure` is Uniform",
"the last member of `structure` must be an OpTypeRuntimeArray`pointer` must be a value`array member` must be the index of",
" the last member of `structure``structure` must not have the decoration Block if the client is Vulkan and the storage cl",
"ass of `pointer` is Uniformthe storage class of the result must be StorageBuffer or Uniformthe built-in of the root of `",
"buffer` must be ResourceHeapEXT`left` must be a pointerthe storage class of `left` must be the storage class of `left``r",
"ight` must be a pointerthe storage class of `right` must be the storage class of `left``right` must have the type of `le",
"ft` if `left` is an OpTypePointer and `right` is an OpTypePointer`left` must have the type of `left`the storage class of",
" `left` must be Workgroup or StorageBuffer if the addressing model is Logicalthe module must have the capability Variabl",
"ePointers if the addressing model is Logical and the storage class of `left` is Workgroupthe storage class of `left` mus",
"t not be PhysicalStorageBufferthe module must have the capability VariablePointersStorageBuffer if the addressing model ",
"is not Physical32 or Physical64the result must be an integer or an IEEE floatthe result must be an integer or an IEEE fl",
"oat, or the result must be a 16-bit IEEE float vector of 2 components or a 16-bit IEEE float vector of 4 components and ",
"the module must have the capability AtomicFloat16VectorNVthe result must be an IEEE float, or the result must be a 16-bi",
"t IEEE float vector of 2 components or a 16-bit IEEE float vector of 4 components and the module must have the capabilit",
"y AtomicFloat16VectorNVthe storage class of `pointer` must be Uniform, StorageBuffer, Workgroup, CrossWorkgroup, Generic",
", AtomicCounter, Image, Function, PhysicalStorageBuffer or TaskPayloadWorkgroupEXTthe storage class of `pointer` must be",
" Uniform, StorageBuffer, Workgroup, Image, PhysicalStorageBuffer or TaskPayloadWorkgroupEXT if the module has the capabi",
"lity Shader and the client is Vulkanthe storage class of `pointer` must not be Function if the module has the capability",
" Shader`pointer` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage if the client is OpenCLth",
"e storage class of `pointer` must not be Generic if the client is OpenCL and the release of the client is below 2.0the m",
"odule must have the capability AtomicFloat16AddEXT if the module has the capability Shader and the result is a 16-bit fl",
"oatthe module must have the capability AtomicFloat32AddEXT if the module has the capability Shader and the result is a 3",
"2-bit floatthe module must have the capability AtomicFloat64AddEXT if the module has the capability Shader and the resul",
"t is a 64-bit floatthe module must have the capability AtomicFloat16MinMaxEXT if the module has the capability Shader an",
"d the result is a 16-bit floatthe module must have the capability AtomicFloat32MinMaxEXT if the module has the capabilit",
"y Shader and the result is a 32-bit floatthe module must have the capability AtomicFloat64MinMaxEXT if the module has th",
"e capability Shader and the result is a 64-bit floatthe pointee type of `pointer` must be a 32-bit integer`pointer` must",
" be an untyped pointer, or the pointee type of `pointer` must be the type of `value``value` must be an integer or float`",
"value` must not contain a microscaling floatthe module must have the capability Int64Atomics if `value` is a 64-bit inte",
"gerthe module must have the capability Int64Atomics if the result is a 64-bit integer`value` must have the type of the r",
"esultcomparator`comparator` must have the type of the resultthe result must be an OpTypeNamedBarriersubgroup_count`subgr",
"oup count` must be a 32-bit integernamed_barrier`named barrier` must be an OpTypeNamedBarrierthe value of `scope` must b",
"e Subgroup, Workgroup or unknownmatrix_type`matrix type` must come from OpTypeCooperativeMatrixNV`matrix type` must come",
" from OpTypeCooperativeMatrixKHRthe result must be a 32-bit integer vector of 2 components`matrix` must be an OpTypeCoop",
"erativeMatrixKHRthe result must be an OpTypeCooperativeMatrixNV`pointer` must be a pointer into Workgroup, StorageBuffer",
" or PhysicalStorageBuffer storagethe pointee type of `pointer` must be an integer or float scalar or vector`stride` must",
" be an integercolumn_major`column major` must be a Boolean`column major` must be a constant`object` must be an OpTypeCoo",
"perativeMatrixNV`pointer` must be a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage if the client",
" is Vulkan`pointer` must be an untyped pointer, or the pointee type of `pointer` must be an integer or float scalar or v",
"ectormemory_layout`memory layout` must be an integer`memory layout` must be a constant`stride` must be given if the valu",
"e of `memory layout` is RowMajorKHR or ColumnMajorKHR`stride` must be given if `memory layout` is a blocked layout`strid",
"e` must be a constant if `memory layout` is a blocked layoutthe value of `stride` must be 1, 2, 4 or unknown if `memory ",
"layout` is a blocked layout`object` must be an OpTypeCooperativeMatrixKHRthe result must have the type of `object`tensor",
"_layout`tensor layout` must be an OpTypeTensorLayoutNVthe result must be an integer OpTypeCooperativeMatrixNV or an IEEE",
" float OpTypeCooperativeMatrixNV`a` must be an integer OpTypeCooperativeMatrixNV or an IEEE float OpTypeCooperativeMatri",
"xNV`b` must be an integer OpTypeCooperativeMatrixNV or an IEEE float OpTypeCooperativeMatrixNV`c` must be an integer OpT",
"ypeCooperativeMatrixNV or an IEEE float OpTypeCooperativeMatrixNV`a` must be an OpTypeCooperativeMatrixKHR`b` must be an",
" OpTypeCooperativeMatrixKHR`c` must be an OpTypeCooperativeMatrixKHRthe use of `a` must be MatrixAKHRthe use of `b` must",
" be MatrixBKHRthe use of `c` must be MatrixAccumulatorKHRthe scope of `b` must be the scope of `a`the scope of `c` must ",
"be the scope of `a`the scope of the result must be the scope of `a`the scope of `c` must be the scope of `b`the row coun",
"t of `c` must be the row count of `a`the column count of `c` must be the column count of `b`the scope of the result must",
" be the scope of `b`the row count of the result must be the row count of `a`the column count of the result must be the c",
"olumn count of `b`the scope of the result must be the scope of `c`the row count of the result must be the row count of `",
"c`the column count of the result must be the column count of `c`the row count of `b` must be the column count of `a`the ",
"element type of the result must be the element type of the resultthe element type of `matrix` must be the element type o",
"f the resultthe use of the result must be MatrixAccumulatorKHR or unknownthe use of `matrix` must be MatrixAccumulatorKH",
"R or unknownthe scope of the result must be the scope of `matrix`reducea reduction is by row, by column, by both, or 2x2",
"the row count of the result must be the row count of `matrix` if `reduce` is Rowthe column count of the result must be t",
"he column count of `matrix` if `reduce` is Columncombine_func`combine func` must come from OpFunctionthe function must t",
"ake two components and return one`matrix` must have the type of the result`func` must come from OpFunction`func` must ha",
"ve the element type of the resultthe element type of `matrix` must be the element type of the result, or the element typ",
"e of `matrix` must be an integer and the element type of the result must be an integer and the bit width of `matrix` mus",
"t be the bit width of the result`matrix` must be an OpTypePointer`matrix` must be a pointer into Workgroup, StorageBuffe",
"r or PhysicalStorageBuffer storagethe pointee type of `matrix` must be an arraythe element type of the pointee type of `",
"matrix` must be an integer or float scalar or vectormatrix_offset`matrix offset` must be a 32-bit integer or a 64-bit in",
"teger`a` must be an OpTypeVectorIdEXT`b` must be an OpTypeVectorIdEXTthe pointee type of `pointer` must be an arraythe e",
"lement type of the pointee type of `pointer` must be an integer or float scalar or vector`offset` must be a 32-bit integ",
"er or a 64-bit integer`v` must be an OpTypeVectorIdEXTbias`bias` must be an OpTypePointer`bias` must be a pointer into W",
"orkgroup, StorageBuffer or PhysicalStorageBuffer storagethe pointee type of `bias` must be an arraythe element type of t",
"he pointee type of `bias` must be an integer or float scalar or vectorbias_offset`bias offset` must be a 32-bit integer ",
"or a 64-bit integer`object` must be an OpTypeVectorIdEXTthe element type of `b` must be the element type of `a``memory l",
"ayout` must be a 32-bit integermatrix_interpretation`matrix interpretation` must be a 32-bit integermatrix_stride`matrix",
" stride` must be a 32-bit integerthe element type of the result must be a 32-bit integer, a 16-bit float or a 32-bit flo",
"atinput_interpretation`input interpretation` must be a constant`input interpretation` must be a 32-bit integer`matrix in",
"terpretation` must be a constant`m` must be a constant`m` must be a 32-bit integer`k` must be a constant`k` must be a 32",
"-bit integertranspose`transpose` must be a constant`transpose` must be a Booleanthe value of `m` must be the component c",
"ount of the resultthe value of `k` must be the component count of `input` if `input` is an OpTypeVectorIdEXT and the val",
"ue of `input interpretation` is not unknown or SignedInt8PackedNV or UnsignedInt8PackedNVbias_interpretation`bias interp",
"retation` must be a constant`bias interpretation` must be a 32-bit integer`pointer` must be a logical pointer that can b",
"e followed`matrix` must be a logical pointer that can be followed`bias` must be a logical pointer that can be followedth",
"e length of `shape` must be the value of `rank`the result must be an OpTypeTensorLayoutNVthe result must be an OpTypeTen",
"sorViewNVoriginal`original` must have the type of the resultsetting`setting` must be a 32-bit integerthe result must be ",
"a Boolean, an integer or float or an OpTypeArraythe component type of the result must be a Boolean or an integer or floa",
"t`tensor` must be an OpTypeTensorARMthe component type of the result must be the element type of `tensor`the rank of `te",
"nsor` must be an integercoordinates`coordinates` must be an OpTypeArraythe element type of `coordinates` must be an inte",
"gerthe length of `coordinates` must be the rank of `tensor`tensor_operands`tensor operands` must have NonPrivateElementA",
"RM if `tensor operands` has MakeElementAvailableARM or MakeElementVisibleARM`object` must be a Boolean, an integer or fl",
"oat or an OpTypeArraythe component type of `object` must be a Boolean or an integer or floatthe component type of `objec",
"t` must be the element type of `tensor``tensor operands` must not have MakeElementAvailableARMOutOfBoundsValueARMthe com",
"ponent type of `OutOfBoundsValueARM` must be the element type of `tensor``tensor operands` must not have MakeElementVisi",
"bleARM or OutOfBoundsValueARM`dimension` must be a constant`dimension` must be an integerthe value of `dimension` must b",
"e at least 0the value of `dimension` must be below the rank of `tensor`writtena physical pointer to a matrix must come f",
"rom an access chain into a struct, whose member has the layoutindexing storage buffers by a variable needs the capabilit",
"y StorageBufferArrayDynamicIndexingindexing uniform buffers by a variable needs the capability UniformBufferArrayDynamic",
"Indexingindexing sampled images or samplers by a variable needs the capability SampledImageArrayDynamicIndexingindexing ",
"storage images by a variable needs the capability StorageImageArrayDynamicIndexingindexing input attachments by a variab",
"le needs the capability InputAttachmentArrayDynamicIndexingindexing texel buffers by a variable needs the capability Uni",
"formTexelBufferArrayDynamicIndexingindexing storage texel buffers by a variable needs the capability StorageTexelBufferA",
"rrayDynamicIndexingusing the built-in ClipDistance needs the capability of that nameusing the built-in CullDistance need",
"s the capability of that namesemanticsspec/spirv/signatures/semantics.specmemory semantics have at most one memory order",
"the value of `semantics` must not have SequentiallyConsistent if the module is under Vulkan's memory rulesequalunequalth",
"e value of `equal` must not have SequentiallyConsistent if the module is under Vulkan's memory rulesthe value of `unequa",
"l` must not have SequentiallyConsistent if the module is under Vulkan's memory rulesthe value of `semantics` must not ha",
"ve Acquire or AcquireReleasethe value of `semantics` must not have Release or AcquireRelease`semantics` must be semantic",
"s with a memory order if the module is under Vulkan's memory rules and the value of `semantics` is not unknown`semantics",
"` must be semantics with a storage class if the module is under Vulkan's memory rules and `semantics` is semantics with ",
"a memory order`semantics` must be semantics with a memory order if the module is under Vulkan's memory rules and `semant",
"ics` is semantics with a storage classthe value of `semantics` must have Release or AcquireRelease if the value of `sema",
"ntics` has MakeAvailablethe value of `semantics` must have Acquire or AcquireRelease if the value of `semantics` has Mak",
"eVisible`equal` must be semantics with a storage class if the module is under Vulkan's memory rules and `equal` is seman",
"tics with a memory order`unequal` must be semantics with a storage class if the module is under Vulkan's memory rules an",
"d `unequal` is semantics with a memory order`equal` must be semantics with a memory order if the module is under Vulkan'",
"s memory rules and `equal` is semantics with a storage class`unequal` must be semantics with a memory order if the modul",
"e is under Vulkan's memory rules and `unequal` is semantics with a storage classthe value of `equal` must have Release o",
"r AcquireRelease if the value of `equal` has MakeAvailablethe value of `unequal` must have Release or AcquireRelease if ",
"the value of `unequal` has MakeAvailablethe value of `equal` must have Acquire or AcquireRelease if the value of `equal`",
" has MakeVisiblethe value of `unequal` must have Acquire or AcquireRelease if the value of `unequal` has MakeVisiblethe ",
"value of `semantics` must not have Volatile`semantics` must not be semantics with a memory order if the module is under ",
"Vulkan's memory rules and the value of `memory` is Invocation`equal` must not be semantics with a memory order if the mo",
"dule is under Vulkan's memory rules and the value of `memory` is Invocation`unequal` must not be semantics with a memory",
" order if the module is under Vulkan's memory rules and the value of `memory` is Invocationthe value of `semantics` must",
" not have Acquire or AcquireRelease if the module is under Vulkan's memory rulesthe value of `semantics` must not have R",
"elease or AcquireRelease if the module is under Vulkan's memory rulesthe value of `unequal` must not have Release or Acq",
"uireReleasethe value of `equal` must have SequentiallyConsistent if the value of `unequal` has SequentiallyConsistent`eq",
"ual` must be semantics with a memory order if the value of `unequal` has Acquirethe value of `equal` must have UniformMe",
"mory if the module is under Vulkan's memory rules and the value of `unequal` has UniformMemorythe value of `equal` must ",
"have WorkgroupMemory if the module is under Vulkan's memory rules and the value of `unequal` has WorkgroupMemorythe valu",
"e of `equal` must have ImageMemory if the module is under Vulkan's memory rules and the value of `unequal` has ImageMemo",
"rythe value of `equal` must have OutputMemory if the module is under Vulkan's memory rules and the value of `unequal` ha",
"s OutputMemorythe value of `equal` must have MakeVisible if the module is under Vulkan's memory rules and the value of `",
"unequal` has MakeVisiblethe value of `equal` must have Volatile if the module is under Vulkan's memory rules and the val",
"ue of `unequal` has Volatilethe value of `unequal` must have Volatile, or the value of `unequal` must be unknown if the ",
"module is under Vulkan's memory rules and the value of `equal` has Volatilethe value of `scope` must be Subgroup, Device",
" or unknown if the client is Vulkanthe value of `scope` must be Subgroup, Workgroup, Device or unknown if the client is ",
"OpenCLspec/spirv/signatures/images.specthe result must be an OpTypeSampledImage`image` must be an OpTypeImage`sampler` m",
"ust be an OpTypeSampleronly an image whose `Sampled` is 1, or 0 outside Vulkan, can be combined with a samplerthe dimens",
"ion of `image` must not be SubpassDatathe result must be an OpTypeImagesampled_image`sampled image` must be an OpTypeSam",
"pledImagethe element type of `sampled image` must be the type of the result`coordinate` must be a 32-bit float scalar or",
" vector`coordinate` must be a 32-bit integer or float scalar or vector`coordinate` must be a 32-bit integer scalar or ve",
"ctorthe dimension of `image` must not be Cube`Sampled` of `image` must be 1dref`dref` must be a 32-bit floatthe dimensio",
"n of `sampled image` must not be 3D if the client is Vulkan`component` must be a 32-bit integer`component` must be a con",
"stant if the client is Vulkanthe dimension of `sampled image` must be 2D, Cube or Rect`mode` must be a 32-bit integerthe",
" value of `mode` must be at least 0the value of `mode` must be at most 3`MS` of `sampled image` must be 0the dimension o",
"f `sampled image` must be 1D, 2D, 3D or Rect`Arrayed` of `sampled image` must be 0the dimension of `image` must not be T",
"ileImageDataEXT`Sampled` of `image` must be other than 1the texel must be an integer or float scalar or vector`texel` mu",
"st be an integer or float scalar or vectorthe component count of the texel must be 4 if the client is Vulkanthe texel mu",
"st be a float if the client is OpenCL and `Depth` of `image` is other than 0the component count of the texel must be 4 i",
"f the client is OpenCL and `Depth` of `image` is 0the component count of the texel must be 1the component type of the te",
"xel must be the sampled type of `image`the component type of the texel must be the sampled type of `image`, or the sampl",
"ed type of `image` must be an OpTypeVoidthe component type of `texel` must be the sampled type of `image`, or the sample",
"d type of `image` must be an OpTypeVoidthe component count of `coordinate` must be at least 3 if the dimension of `image",
"` is Cubethe component count of `coordinate` must be at least the number of axes of `image` if the dimension of `image` ",
"is not Cubethe component count of `coordinate` must be above the number of axes of `image``image` must be an OpTypePoint",
"erthe pointee type of `image` must be an OpTypeImage`image` must be a value`image` must be an untyped pointerthe storage",
" class of the result must be Image`coordinate` must be a value`sample` must be a value`sample` must be an integerthe res",
"ult must point to what the image holdsthe dimension of `target` must not be SubpassData or TileImageDataEXT`sample` must",
" be the constant 0 if `MS` of `target` is 0the component count of `coordinate` must be 3 if the dimension of `image` is ",
"Cubethe component count of `coordinate` must be the number of axes of `image` if the dimension of `image` is not Cube`im",
"age` must be an image of a format that has atomics if the client is Vulkanthe component count of `coordinate` must be at",
" least the number of axes of `image type``image type` must be an image of a format that has atomics if the client is Vul",
"kana tile attachment cannot be asked aboutlevel_of_detail`level of detail` must be a 32-bit integerthe result must be a ",
"float vector of 2 components`image` must be a 1D, 2D, 3D or Cube image`MS` of `image` must be 0`Sampled` of `image` must",
" be 1 if the client is Vulkanthe image must have a size, and no levels of detailthe dimension of `image` must be 2D`MS` ",
"of `image` must be 1the component count of the result must be the number of axes of `image` if the dimension of `image` ",
"is not Cubethe component count of the result must be 2 if the dimension of `image` is Cube and `Arrayed` of `image` is 0",
"the component count of the result must be 3 if the dimension of `image` is Cube and `Arrayed` of `image` is other than 0",
"the component count of `coordinate` must be at least the number of axes in a layer of `sampled image`resident_code`resid",
"ent code` must be an integerthe dimension of `attachment` must be TileImageDataEXTthe component type of the result must ",
"be the sampled type of `attachment`, or the sampled type of `attachment` must be an OpTypeVoid`sample` must be a 32-bit ",
"integerspec/spirv/signatures/image-operands.spec`image operands` must not be given if the client is OpenCLimage_operands",
"`image operands` must have Sample if `MS` of `image` is other than 0`image operands` must not have Sample if `MS` of `im",
"age` is 0the access is signed, so the format of the image must be toothe access is unsigned, so the format of the image ",
"must be toothe result must be an integer scalar or vector if `image operands` has SignExtendthe result must be an unsign",
"ed integer scalar or vector if `image operands` has ZeroExtend`image operands` must not have Biasthe module must have th",
"e capability ImageGatherBiasLodAMD if `image operands` has Bias or Lod`image operands` must not have Lodthe module must ",
"have the capability ImageReadWriteLodAMD if `image operands` has Lod`image operands` must not have Grad`image operands` ",
"must not have ConstOffset if the client is OpenCL`image operands` must not have ConstOffsets`image operands` must have G",
"rad if `image operands` has MinLod`image operands` must not have MakeTexelAvailable`image operands` must not have MakeTe",
"xelVisible`image operands` must not have Offset, ConstOffsets or Offsets if `image operands` has ConstOffset`image opera",
"nds` must not have ConstOffsets or Offsets if `image operands` has Offset`image operands` must not have Offsets if `imag",
"e operands` has ConstOffsets`image operands` must not have Grad if `image operands` has Lod`image operands` must have No",
"nPrivateTexel if `image operands` has MakeTexelAvailable or MakeTexelVisible`image` must be a 1D, 2D, 3D or Cube image a",
"nd `MS` of `image` must be 0 if `image operands` has Bias, Lod or MinLodthe dimension of `image` must not be Cube if `im",
"age operands` has ConstOffset or ConstOffsets or Offset`Bias` must be a 32-bit float`MinLod` must be a 32-bit float`Grad",
"` must be a 32-bit float scalar or vectorthe component count of `Grad` must be the number of axes in a layer of `image``",
"ConstOffset` must be a 32-bit integer scalar or vectorthe component count of `ConstOffset` must be the number of axes in",
" a layer of `image``Offset` must be a 32-bit integer scalar or vectorthe component count of `Offset` must be the number ",
"of axes in a layer of `image``ConstOffsets` must be an OpTypeArraythe length of `ConstOffsets` must be 4the element type",
" of `ConstOffsets` must be a 32-bit integer vector of 2 components`ConstOffset` must be a constant`ConstOffsets` must be",
" a constant`Sample` must be a 32-bit integer`Lod` must be a 32-bit float`Lod` must be a 32-bit integerunder Vulkan, only",
" gathers have Offset--allow-offset-texture-operand allows this, for a device with the feature maintenance8`image operand",
"s` must not have Offset or ConstOffset if the client is Vulkanspec/spirv/signatures/parallel.specthe result must be a Bo",
"olean scalar or vector or an integer or float scalar or vectorthe result must be a float scalar or vector`x` must have t",
"he type of the resultthe result must be an OpTypeEventevent`event` must be an OpTypeEventdestination`destination` must b",
"e an OpTypePointerthe storage class of `destination` must be Workgroup or CrossWorkgroupthe pointee type of `destination",
"` must be an integer or float scalar or vectorthe storage class of `source` must be Workgroup or CrossWorkgroupthe stora",
"ge class of `source` must be other than the storage class of `destination`the pointee type of `source` must be the point",
"ee type of `destination`num_elementsa count of elements has 64 bits under Physical64 addressing, and otherwise 32num_eve",
"nts`num events` must be a 32-bit integerevents_list`events list` must be an OpTypePointerthe pointee type of `events lis",
"t` must be an OpTypeEvent`value` must be a Boolean scalar or vector, an integer scalar or vector or an IEEE float scalar",
" or vectorthe result must be a Boolean scalar or vector, an integer scalar or vector or an IEEE float scalar or vectorin",
"vocation`invocation` must be an unsigned integer`invocation` must be a constant if the version of SPIR-V is below 1.5dir",
"ection`direction` must be a constantcluster_size`cluster size` must be an unsigned integer`cluster size` must be a const",
"antthe value of `cluster size` must be a power of two or unknownthe result must be an unsigned integer vector of 4 compo",
"nents`value` must be an unsigned integer vector of 4 components`index` must be an unsigned integeroperation`operation` m",
"ust be Reduce, InclusiveScan or ExclusiveScan if the client is Vulkanthis operation needs a cluster size or a ballot`clu",
"ster` must be an integer vector of 4 components if `operation` is PartitionedReduceEXT, PartitionedInclusiveScanEXT or P",
"artitionedExclusiveScanEXTa cluster size is an unsigned integer constantthe result must be an OpTypeReserveIdpipe`pipe` ",
"must be an OpTypePipepacket_size`packet size` must be a 32-bit integerpacket_alignment`packet alignment` must be a 32-bi",
"t integerreserve_id`reserve id` must be an OpTypeReserveIdnum_packets`num packets` must be a 32-bit integerthe access qu",
"alifier of `pipe` must be ReadOnlythe access qualifier of `pipe` must be WriteOnlythe access qualifier of `pipe` must be",
" ReadOnly or WriteOnlystream`stream` must be an integer`stream` must be a constantgroup_count_x`group count x` must be a",
" 32-bit unsigned integergroup_count_y`group count y` must be a 32-bit unsigned integergroup_count_z`group count z` must ",
"be a 32-bit unsigned integerpayload`payload` must come from OpVariablethe storage class of `payload` must be TaskPayload",
"WorkgroupEXTvertex_count`vertex count` must be a 32-bit unsigned integerprimitive_count`primitive count` must be a 32-bi",
"t unsigned integer`accel` must be an OpTypeAccelerationStructureKHRray_flags`ray flags` must be a 32-bit integercull_mas",
"k`cull mask` must be a 32-bit integersbt_offset`sbt offset` must be a 32-bit integersbt_stride`sbt stride` must be a 32-",
"bit integermiss_index`miss index` must be a 32-bit integerray_origin`ray origin` must be a 32-bit float vector of 3 comp",
"onentsray_direction`ray direction` must be a 32-bit float vector of 3 componentsray_tmin`ray tmin` must be a 32-bit floa",
"tray_tmax`ray tmax` must be a 32-bit float`payload` must be a ray payload variablehit`hit` must be a 32-bit floathit_kin",
"d`hit kind` must be a 32-bit unsigned integersbt_index`sbt index` must be a 32-bit unsigned integercallable_data`callabl",
"e data` must come from OpVariablethe storage class of `callable data` must be CallableDataKHR or IncomingCallableDataKHR",
"`query` must come from OpVariable, OpFunctionParameter, OpAccessChain or OpInBoundsAccessChainthe pointee type of `query",
"` must be an OpTypeRayQueryKHRray_t_min`ray t min` must be a 32-bit floatray_t_max`ray t max` must be a 32-bit floathit_",
"t`hit t` must be a 32-bit floatintersection`intersection` must be a 32-bit integer`intersection` must be a constantthe r",
"esult must be a 32-bit float vector of 3 componentsthe result must be a 32-bit float vector of 2 componentsthe result mu",
"st be a matrix of 4 columns of three 32-bit floatsthe length of the result must be 2the element type of the result must ",
"be a float vector of 3 componentsthe length of the result must be 3the element type of the result must be a 32-bit float",
" vector of 3 componentshit_objectthe pointee type of `hit object` must be an OpTypeHitObjectNVthe pointee type of `hit o",
"bject` must be an OpTypeHitObjectEXTacceleration_structure`acceleration structure` must be an OpTypeAccelerationStructur",
"eKHRcullmask`cullmask` must be a 32-bit unsigned integer`miss index` must be a 32-bit unsigned integersbt_record_offset`",
"sbt record offset` must be a 32-bit unsigned integersbt_record_stride`sbt record stride` must be a 32-bit unsigned integ",
"er`origin` must be a 32-bit float vector of 3 components`direction` must be a 32-bit float vector of 3 components`t min`",
" must be a 32-bit float`t max` must be a 32-bit float`time` must be a 32-bit floatinstance_id`instance id` must be a 32-",
"bit integerprimitive_id`primitive id` must be a 32-bit integergeometry_index`geometry index` must be a 32-bit integerhin",
"t`hint` must be a 32-bit integer`bits` must be a 32-bit integer`bits` must be given if `hint` is givencurrent_time`curre",
"nt time` must be a 32-bit float`cull mask` must be a 32-bit unsigned integer`sbt offset` must be a 32-bit unsigned integ",
"er`sbt stride` must be a 32-bit unsigned integerhit_object_attributes`hit object attributes` must come from OpVariableth",
"e storage class of `hit object attributes` must be HitObjectAttributeNV or HitObjectAttributeEXTsbt_record_index`sbt rec",
"ord index` must be a 32-bit unsigned integerthe storage class of `payload` must be RayPayloadKHR`hit object attribute` m",
"ust come from OpVariablethe storage class of `hit object attribute` must be HitObjectAttributeNVray_querythe pointee typ",
"e of `ray query` must be an OpTypeRayQueryKHRthe module must have the capability RayQueryKHR`sbt record index` must be a",
" 32-bit integerthe storage class of `hit object attributes` must be HitObjectAttributeEXTthe storage class of `hit objec",
"t attribute` must be HitObjectAttributeEXTthe result must be a 32-bit integer vector of 4 componentsthe value of `direct",
"ion` must be at most 2`param` must be at most 1the result must be an OpTypeDeviceEventthe result must be an OpTypeQueue`",
"event` must be an OpTypeDeviceEventstatus`status` must be a 32-bit integerexecutionthe value of `execution` must be Work",
"group, Subgroup or unknown if the client is OpenCLthe result must be a 32-bit integer or a 64-bit integer if the client ",
"is OpenCL and the result is an integerspec/spirv/signatures/extended.specthe result must be a 16-bit IEEE float scalar o",
"r vector or a 32-bit IEEE float scalar or vectorthe bit width of the result must be 32this instruction is reserved`x` mu",
"st be an OpTypeMatrixthe row count of `x` must be the column count of `x`the component type of `x` must be the type of t",
"he resultthe row count of the result must be the column count of the resultwholethe pointee type of `whole` must be the ",
"type of the resultexponentthe component count of the pointee type of `exponent` must be the component count of the resul",
"tthe pointee type of `exponent` must be a 32-bit integer scalar or vector, or the pointee type of `exponent` must be a 1",
"6-bit integer scalar or vector and the module must have the extension SPV_AMD_gpu_shader_int16`exponent` must be an inte",
"ger scalar or vectorthe component count of `exponent` must be the component count of the result`n` must have the type of",
" the result`eta` must be an IEEE floatthe first member of the result must be an IEEE float scalar or vector`x` must have",
" the first member of the resultthe component count of the second member of the result must be the component count of the",
" first member of the resultthe second member of the result must be a 32-bit integer scalar or vector, or the second memb",
"er of the result must be a 16-bit integer scalar or vector and the module must have the extension SPV_AMD_gpu_shader_int",
"16each operand must be a 32-bit float vector of 4 componentseach operand must be a 32-bit float vector of 2 componentsth",
"e result must be a 64-bit floateach operand must be a 32-bit integer vector of 2 componentsthe result must be a 32-bit f",
"loat vector of 4 componentseach operand must be a 64-bit floateach operand must be a float scalar or vectorthe component",
" type of each operand must be the type of the resultthe component count of each operand must be the component count of `",
"point`the result must be an IEEE float vector of 3 componentsthe module must have the capability InterpolationFunction`o",
"ffset` must be an IEEE float vector of 2 components`offset` must be of 32 bits, or of 16 with SPV_AMD_gpu_shader_half_fl",
"oatthe result must be of 1, 2, 3, 4, 8 or 16 components`output` must be a pointer into Generic, CrossWorkgroup, Workgrou",
"p or Function storage`output` must be an untyped pointer, or the pointee type of `output` must be the type of the result",
"`y` must have the type of the result`exp` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage`",
"exp` must be an untyped pointer, or the pointee type of `exp` must be a 32-bit integer scalar or vector and the componen",
"t count of the pointee type of `exp` must be the component count of the resultsignp`signp` must be a pointer into Generi",
"c, CrossWorkgroup, Workgroup or Function storage`signp` must be an untyped pointer, or the pointee type of `signp` must ",
"be a 32-bit integer scalar or vector and the component count of the pointee type of `signp` must be the component count ",
"of the resultquo`quo` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storage`quo` must be an unty",
"ped pointer, or the pointee type of `quo` must be a 32-bit integer scalar or vector and the component count of the point",
"ee type of `quo` must be the component count of the result`x` must be an IEEE float scalar or vectorthe component count ",
"of `x` must be the component count of the resultthe result must be a 16-bit integer scalar or vector, a 32-bit integer s",
"calar or vector or a 64-bit integer scalar or vectorhighthe component count of `high` must be the component count of the",
" resulteach operand must be half as wide as the result`low` must have the type of `high`the result must be an IEEE float",
" vector of 3 components or an IEEE float vector of 4 componentsthe component count of each operand must be 1, 2, 3 or 4e",
"ach operand must have the type of `point`the component count of the result must be 1, 2, 3 or 4the result must be an int",
"eger scalar or vector or an IEEE float scalar or vector`a` must have the type of the result`b` must have the type of the",
" result`c` must have the type of the result`c` must be an integer scalar or vector`c` must be of the result's component ",
"count and bit widththe result must be an integer vector or an IEEE float vectorthe component count of the result must be",
" `n``p` must be a pointer into UniformConstant, Generic, CrossWorkgroup, Workgroup or Function storagethe pointee type o",
"f `p` must be the component type of the result`data` must be an integer vector or an IEEE float vector`data` must be of ",
"1, 2, 3, 4, 8 or 16 components`p` must be a pointer into Generic, CrossWorkgroup, Workgroup or Function storagethe point",
"ee type of `p` must be the component type of `data``p` must be an untyped pointer, or the pointee type of `p` must be a ",
"16-bit float`data` must be a 32-bit float or a 64-bit float`data` must be a 32-bit float vector or a 64-bit float vector",
"`offset` must be an integer as wide as a physical pointer`num elements` must be an integer as wide as a physical pointer",
"the result must be an OpTypeVoidthe component count of the result must be 2, 4, 8 or 16`x` must be an integer or float v",
"ectorthe component count of `x` must be 2, 4, 8 or 16the component type of `x` must be the component type of the results",
"huffle_mask`shuffle mask` must be an integer vector`shuffle mask` must be of the result's component count and bit width`",
"y` must have the type of `x`the storage class of `format` must be UniformConstant, or `format` must be a pointer into Un",
"iformConstant, Generic, CrossWorkgroup, Workgroup or Function storage and the module must have the extension SPV_EXT_rel",
"axed_printf_string_address_space`format` must be an untyped pointer, or the pointee type of `format` must be an 8-bit in",
"teger, or the pointee type of `format` must be an OpTypeArray and the element type of the pointee type of `format` must ",
"be an 8-bit integerthe storage class of `pointer` must be CrossWorkgroupthe pointee type of `pointer` must be of 1, 2, 3",
", 4, 8 or 16 components`source` must come from DebugSource`name` must come from OpStringlinkage_name`linkage name` must ",
"come from OpStringstatic_member_declaration`static member declaration` must come from DebugTypeMember`declaration` must ",
"come from DebugFunctionDeclarationinlined_at`inlined at` must come from DebugInlinedAt`inlined` must come from DebugInli",
"nedAtlocal_variable`local variable` must come from DebugLocalVariableexpression`expression` must come from DebugExpressi",
"on`text` must come from OpString`version` must be a 32-bit unsigned OpConstantdwarf_version`dwarf version` must be a 32-",
"bit unsigned OpConstantlanguage`language` must be a 32-bit unsigned OpConstant`encoding` must be a 32-bit unsigned OpCon",
"stantfp_encoding`fp encoding` must be a 32-bit unsigned OpConstant`storage class` must be a 32-bit unsigned OpConstantty",
"pe_qualifier`type qualifier` must be a 32-bit unsigned OpConstant`line` must be a 32-bit unsigned OpConstant`column` mus",
"t be a 32-bit unsigned OpConstantscope_line`scope line` must be a 32-bit unsigned OpConstantarg_number`arg number` must ",
"be a 32-bit unsigned OpConstantop_code`op code` must be a 32-bit unsigned OpConstantline_start`line start` must be a 32-",
"bit unsigned OpConstantline_end`line end` must be a 32-bit unsigned OpConstantcolumn_start`column start` must be a 32-bi",
"t unsigned OpConstantcolumn_end`column end` must be a 32-bit unsigned OpConstantidentifier`identifier` must come from Op",
"Stringpath`path` must come from OpStringcompiler_signature`compiler signature` must come from OpStringcommand_line_argum",
"ents`command line arguments` must come from OpStringcompilation_unit`compilation unit` must come from DebugCompilationUn",
"it`flags` must be a 32-bit unsigned OpConstantparent`parent` must be a compilation unit, function, block or composite`sc",
"ope` must be a compilation unit, function, block or composite`size` must come from OpConstant`base type` must be a debug",
" type`base type` must come from DebugTypeBasic`component type` must come from DebugTypeBasic`count` must be a 32-bit uns",
"igned OpConstantthe value of `count` must be at least 1the value of `count` must be at most 4`column type` must come fro",
"m DebugTypeVectorthe revision of the import must be at least 101`size` must be a 32-bit unsigned integer`size` must come",
" from OpConstant, OpSpecConstant or OpSpecConstantOp`return type` must come from OpTypeVoid, or `return type` must be a ",
"debug type or a template parameterparameter_types`parameter types` must be a debug type or a template parameterunderlyin",
"g_type`underlying type` must be a debug type`size` must come from OpConstant or DebugInfoNonemembers`members` must come ",
"from DebugTypeMember, DebugFunction or DebugTypeInheritance`type` must be a debug type or a template parameter`parent` m",
"ust come from DebugTypeComposite`offset` must come from OpConstant`value` must come from OpConstantchild`child` must com",
"e from DebugTypeComposite`target` must come from DebugTypeComposite or DebugFunctionparameters`parameters` must be a tem",
"plate parameteractual_type`actual type` must be a debug type`value` must come from OpConstant or DebugInfoNone`type` mus",
"t come from DebugTypeFunction`function` must come from OpFunction or DebugInfoNonedescribed`described` must come from De",
"bugFunctiondefinition`definition` must come from OpFunction`variable` must be a variable, a constant or DebugInfoNone`va",
"riable` must come from OpVariable or OpFunctionParameter`indexes` must come from OpConstant and `indexes` must be an int",
"eger, or `indexes` must come from DebugLocalVariable or DebugGlobalVariable`arguments` must be a 32-bit unsigned OpConst",
"anteach operand must come from DebugOperationdebug_graph`debug graph` must come from DebugGraph`index` must be a 32-bit ",
"unsigned OpConstant`format` must come from OpStringtype_name`type name` must come from OpStringaddress_qualifier`address",
" qualifier` must be a 32-bit unsigned OpConstantaccess_qualifier`access qualifier` must be a 32-bit unsigned OpConstant`",
"decl` must come from Kernelarg_info`arg info` must come from ArgumentInfoordinal`ordinal` must be a 32-bit unsigned OpCo",
"nstantdescriptor_set`descriptor set` must be a 32-bit unsigned OpConstantbinding`binding` must be a 32-bit unsigned OpCo",
"nstant`offset` must be a 32-bit unsigned OpConstant`size` must be a 32-bit unsigned OpConstantspec_id`spec id` must be a",
" 32-bit unsigned OpConstantelem_size`elem size` must be a 32-bit unsigned OpConstant`x` must be a 32-bit unsigned OpCons",
"tant`y` must be a 32-bit unsigned OpConstant`z` must be a 32-bit unsigned OpConstant`dim` must be a 32-bit unsigned OpCo",
"nstant`data` must come from OpString`mask` must be a 32-bit unsigned OpConstantkernel`kernel` must come from Kernelobjec",
"t_offset`object offset` must be a 32-bit unsigned OpConstantpointer_offset`pointer offset` must be a 32-bit unsigned OpC",
"onstantpointer_size`pointer size` must be a 32-bit unsigned OpConstantformat_string`format string` must come from OpStri",
"ngprintf_id`printf id` must be a 32-bit unsigned OpConstantargument_sizes`argument sizes` must be a 32-bit unsigned OpCo",
"nstantbuffer_size`buffer size` must be a 32-bit unsigned OpConstant`attributes` must come from OpStringthe revision of t",
"he import must be at least 5the revision of the import must be at least 2the revision of the import must be at least 3th",
"e revision of the import must be at least 4",
),
shown: &[
Shown { name: Span(0, 9), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(87, 93), at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(0, 9), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(147, 151), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(181, 195), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(181, 195), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(538, 553), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(538, 553), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(538, 553), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(680, 691), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(680, 691), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(768, 780), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(768, 780), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(921, 927), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(921, 927), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(981, 992), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(981, 992), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(1059, 1070), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(1098, 1112), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(1098, 1112), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(1185, 1192), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(1216, 1228), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(1216, 1228), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1271, 1284), at: At::Operand(1), aspect: Aspect::Literal(Kind::StorageClass) },
Shown { name: Span(1672, 1677), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(1672, 1677), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(1729, 1733), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(1729, 1733), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(1783, 1790), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(1783, 1790), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(1846, 1849), at: At::Operand(4), aspect: Aspect::Origin },
Shown { name: Span(1846, 1849), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(1897, 1909), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(1897, 1909), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(2154, 2164), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(2203, 2206), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(2203, 2206), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(2203, 2206), at: At::Operand(0), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(2330, 2340), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(2330, 2340), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(2330, 2340), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(2492, 2506), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(2492, 2506), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(10, 11), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(10, 11), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(2674, 2678), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(2674, 2678), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(2674, 2678), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(2766, 2771), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(2766, 2771), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(2873, 2885), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(2873, 2885), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(3057, 3062), at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(3090, 3100), at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(127, 132), at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(3666, 3678), at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(921, 927), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(1271, 1284), at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) },
Shown { name: Span(4384, 4389), at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(4414, 4421), at: At::Operand(3), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(4448, 4450), at: At::Operand(4), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(1897, 1904), at: At::Operand(5), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(4610, 4616), at: At::Operand(6), aspect: Aspect::Literal(Kind::ImageFormat) },
Shown { name: Span(1897, 1904), at: At::Operand(5), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(4610, 4616), at: At::Operand(6), aspect: Aspect::Literal(Kind::ImageFormat) },
Shown { name: Span(4414, 4421), at: At::Operand(3), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(4384, 4389), at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(4664, 4669), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(2203, 2206), at: At::Operand(1), aspect: Aspect::Literal(Kind::Dim) },
Shown { name: Span(4664, 4669), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(4610, 4616), at: At::Operand(6), aspect: Aspect::Literal(Kind::ImageFormat) },
Shown { name: Span(2154, 2164), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5415, 5422), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(5415, 5422), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(4141, 4151), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(5963, 5971), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5963, 5971), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(6415, 6428), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(6415, 6428), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5963, 5971), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(635, 640), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(6834, 6843), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(6969, 6977), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(7006, 7018), at: At::Operand(2), aspect: Aspect::Literal(Kind::LoopControl) },
Shown { name: Span(7113, 7130), at: At::Each, aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(1216, 1223), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(7836, 7848), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(7836, 7848), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5415, 5422), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5415, 5422), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(8229, 8239), at: At::Operand(0), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(8241, 8246), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(8373, 8384), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(8422, 8435), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(8475, 8487), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(8373, 8384), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(8422, 8435), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(8475, 8487), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(8939, 8955), at: At::Operand(0), aspect: Aspect::Literal(Kind::FunctionControl) },
Shown { name: Span(9031, 9048), at: At::Operand(1), aspect: Aspect::Literal(Kind::SelectionControl) },
Shown { name: Span(9199, 9208), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(3878, 3886), at: At::Declared, aspect: Aspect::Origin },
Shown { name: Span(9430, 9441), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(9430, 9441), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(9490, 9494), at: At::Held, aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(1271, 1284), at: At::Operand(0), aspect: Aspect::Literal(Kind::StorageClass) },
Shown { name: Span(9430, 9441), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(9430, 9441), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(9490, 9494), at: At::Held, aspect: Aspect::Type },
Shown { name: Span(5415, 5422), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(14715, 14719), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(14715, 14719), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(14874, 14879), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(14874, 14879), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(14874, 14879), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(14715, 14719), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(15221, 15227), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(8074, 8080), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(762, 768), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(762, 768), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(762, 768), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(762, 768), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(762, 768), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(762, 768), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(680, 686), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(1729, 1732), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(1729, 1732), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(16532, 16543), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(14715, 14719), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(14874, 14879), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(17995, 17999), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(17995, 17999), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(18101, 18106), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(18101, 18106), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(18468, 18474), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(18515, 18521), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(127, 132), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(18515, 18521), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(127, 132), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(6834, 6843), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(19769, 19777), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(19820, 19828), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(19934, 19940), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(19934, 19940), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(1216, 1223), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(6713, 6720), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(6713, 6720), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1216, 1223), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(1271, 1278), at: At::Operand(1), aspect: Aspect::Literal(Kind::StorageClass) },
Shown { name: Span(10, 11), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(8379, 8384), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(181, 190), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(8379, 8384), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Origin },
Shown { name: Span(24185, 24194), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(19769, 19775), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(19769, 19775), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(1216, 1223), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(27187, 27200), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(1216, 1223), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(19769, 19775), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(27400, 27409), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(27400, 27409), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(6938, 6944), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(19934, 19940), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(2), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(19934, 19940), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(6938, 6944), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(27911, 27924), at: At::Operand(3), aspect: Aspect::Literal(Kind::MemoryAccess) },
Shown { name: Span(24570, 24577), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(768, 775), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(28116, 28125), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(28116, 28125), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(17995, 17999), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(17995, 17999), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(17995, 17999), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(24570, 24577), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(768, 775), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(768, 775), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(768, 775), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(768, 775), at: At::Operand(2), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(29066, 29077), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(29066, 29077), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(8422, 8435), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(29148, 29159), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(29197, 29207), at: At::Operand(4), aspect: Aspect::Literal(Kind::RawAccessChainOperands) },
Shown { name: Span(29066, 29077), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(29764, 29776), at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(0, 9), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1216, 1223), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(1216, 1223), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(29764, 29776), at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(0, 9), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(3753, 3759), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1216, 1223), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(635, 640), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(635, 640), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(635, 640), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(33485, 33495), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(33580, 33594), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(33635, 33648), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1672, 1677), at: At::Operand(1), aspect: Aspect::Value(Kind::Scope) },
Shown { name: Span(33752, 33763), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(3782, 3788), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(34214, 34226), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(34214, 34226), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(3782, 3788), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(34214, 34226), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(34214, 34226), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(34565, 34578), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(34565, 34578), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(3782, 3788), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(3782, 3788), at: At::Operand(2), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(34565, 34578), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(34565, 34578), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(3782, 3788), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(3782, 3788), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(3782, 3788), at: At::Operand(3), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(19769, 19775), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(35034, 35047), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(24, 25), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(90, 91), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(4, 5), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(24, 25), at: At::Operand(0), aspect: Aspect::Value(Kind::CooperativeMatrixUse) },
Shown { name: Span(90, 91), at: At::Operand(1), aspect: Aspect::Value(Kind::CooperativeMatrixUse) },
Shown { name: Span(4, 5), at: At::Operand(2), aspect: Aspect::Value(Kind::CooperativeMatrixUse) },
Shown { name: Span(90, 91), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(24, 25), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(4, 5), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(24, 25), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(24, 25), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(4, 5), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(90, 91), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(90, 91), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(4, 5), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Value(Kind::CooperativeMatrixUse) },
Shown { name: Span(10129, 10135), at: At::Operand(0), aspect: Aspect::Value(Kind::CooperativeMatrixUse) },
Shown { name: Span(36665, 36671), at: At::Operand(1), aspect: Aspect::Literal(Kind::CooperativeMatrixReduce) },
Shown { name: Span(36889, 36901), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(36889, 36901), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(36889, 36901), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5963, 5967), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(5963, 5967), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(37612, 37625), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(24, 25), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(90, 91), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(18, 19), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(37974, 37978), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(38230, 38241), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(19769, 19775), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(90, 91), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(24, 25), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(34565, 34578), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(38431, 38452), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(38500, 38513), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(38642, 38662), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(38642, 38662), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(38431, 38452), at: At::Operand(4), aspect: Aspect::Origin },
Shown { name: Span(38431, 38452), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(60, 61), at: At::Operand(5), aspect: Aspect::Origin },
Shown { name: Span(60, 61), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(340, 341), at: At::Operand(6), aspect: Aspect::Origin },
Shown { name: Span(340, 341), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(34565, 34578), at: At::Operand(7), aspect: Aspect::Origin },
Shown { name: Span(34565, 34578), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(38892, 38901), at: At::Operand(8), aspect: Aspect::Origin },
Shown { name: Span(38892, 38901), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(60, 61), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(340, 341), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(8233, 8238), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(39209, 39228), at: At::Operand(7), aspect: Aspect::Origin },
Shown { name: Span(39209, 39228), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(60, 61), at: At::Operand(8), aspect: Aspect::Origin },
Shown { name: Span(60, 61), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(340, 341), at: At::Operand(9), aspect: Aspect::Origin },
Shown { name: Span(340, 341), at: At::Operand(9), aspect: Aspect::Type },
Shown { name: Span(34565, 34578), at: At::Operand(10), aspect: Aspect::Origin },
Shown { name: Span(34565, 34578), at: At::Operand(10), aspect: Aspect::Type },
Shown { name: Span(38892, 38901), at: At::Operand(11), aspect: Aspect::Origin },
Shown { name: Span(38892, 38901), at: At::Operand(11), aspect: Aspect::Type },
Shown { name: Span(60, 61), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(340, 341), at: At::Operand(9), aspect: Aspect::Type },
Shown { name: Span(8233, 8238), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(10129, 10135), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(37974, 37978), at: At::Operand(5), aspect: Aspect::Origin },
Shown { name: Span(2766, 2771), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(2674, 2678), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(39609, 39617), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(39660, 39667), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(39660, 39667), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(39660, 39667), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(39660, 39667), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(39660, 39667), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(8818, 8824), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(8818, 8824), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(39984, 39995), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(39984, 39995), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(8818, 8824), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(40139, 40154), at: At::Operand(2), aspect: Aspect::Literal(Kind::TensorOperands) },
Shown { name: Span(19769, 19775), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(8818, 8824), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(40139, 40154), at: At::Operand(3), aspect: Aspect::Literal(Kind::TensorOperands) },
Shown { name: Span(40534, 40553), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(8818, 8824), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(2496, 2505), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(2496, 2505), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(2496, 2505), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(2496, 2505), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(8818, 8824), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(40871, 40878), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(40871, 40878), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(40871, 40878), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(40871, 40878), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(41789, 41798), at: At::Operand(2), aspect: Aspect::Value(Kind::MemorySemantics) },
Shown { name: Span(41789, 41798), at: At::Operand(1), aspect: Aspect::Value(Kind::MemorySemantics) },
Shown { name: Span(41986, 41991), at: At::Operand(2), aspect: Aspect::Value(Kind::MemorySemantics) },
Shown { name: Span(41991, 41998), at: At::Operand(3), aspect: Aspect::Value(Kind::MemorySemantics) },
Shown { name: Span(1672, 1677), at: At::Operand(0), aspect: Aspect::Value(Kind::Scope) },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(4020, 4027), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(46271, 46284), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(46271, 46284), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(39984, 39994), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(46635, 46639), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(181, 190), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(181, 190), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(2336, 2340), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(2336, 2340), at: At::Operand(3), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(4664, 4669), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(4664, 4669), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(4664, 4669), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(4664, 4669), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(39984, 39994), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(2154, 2159), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(39984, 39994), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(1897, 1903), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(1897, 1903), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(39984, 39994), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(39984, 39994), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(1897, 1903), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(1897, 1903), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(6938, 6944), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1897, 1903), at: At::Operand(2), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(1897, 1903), at: At::Operand(3), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(39984, 39994), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(2154, 2164), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(49122, 49137), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(39984, 39994), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(46271, 46284), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(49901, 49914), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(41377, 41387), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(41377, 41387), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1897, 1903), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(1897, 1903), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(50266, 50280), at: At::Operand(2), aspect: Aspect::Literal(Kind::ImageOperands) },
Shown { name: Span(50266, 50280), at: At::Operand(3), aspect: Aspect::Literal(Kind::ImageOperands) },
Shown { name: Span(50266, 50280), at: At::Operand(4), aspect: Aspect::Literal(Kind::ImageOperands) },
Shown { name: Span(50733, 50737), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(51148, 51154), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(50979, 50983), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(50979, 50983), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(51014, 51025), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(51014, 51025), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(51019, 51025), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(51019, 51025), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(2154, 2159), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(51080, 51092), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(51014, 51025), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(51080, 51092), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(5585, 5591), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(50788, 50791), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(635, 640), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(1530, 1531), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(53094, 53099), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(53129, 53140), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(19934, 19940), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(19934, 19940), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(53129, 53140), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(53544, 53556), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(3782, 3788), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(53633, 53643), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(53680, 53691), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(53998, 54008), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(53998, 54008), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(54117, 54126), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(54156, 54168), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(54156, 54168), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(54156, 54168), at: At::Operand(3), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(635, 640), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(54458, 54467), at: At::Operand(1), aspect: Aspect::Literal(Kind::GroupOperation) },
Shown { name: Span(635, 640), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(54156, 54163), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(54829, 54833), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(54861, 54872), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(54910, 54926), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(1216, 1223), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(54969, 54979), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(54861, 54872), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(54910, 54926), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(55018, 55029), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(54969, 54979), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(54861, 54872), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(54910, 54926), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(54829, 54833), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(55018, 55029), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(54861, 54872), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(54910, 54926), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(54969, 54979), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(55222, 55228), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(55222, 55228), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(55282, 55295), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(55344, 55357), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(55406, 55419), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(55468, 55475), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(55468, 55475), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(55572, 55584), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(55632, 55647), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(8002, 8007), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(55747, 55756), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(55792, 55801), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(55837, 55847), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(55884, 55894), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(55931, 55941), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(55978, 55988), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(56046, 56059), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(56120, 56128), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(56161, 56169), at: At::Operand(9), aspect: Aspect::Type },
Shown { name: Span(55468, 55475), at: At::Operand(10), aspect: Aspect::Origin },
Shown { name: Span(56242, 56245), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(56273, 56281), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(56325, 56334), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(56379, 56392), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(56379, 56392), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(8738, 8743), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(8738, 8743), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(8002, 8007), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(55747, 55756), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(55792, 55801), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(55978, 55988), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(56046, 56059), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(56670, 56679), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(56713, 56722), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(56756, 56761), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(56791, 56803), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(56791, 56803), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(57263, 57273), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(57396, 57418), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(57484, 57492), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(55931, 55941), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(57582, 57599), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(57652, 57669), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(39609, 39615), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(54117, 54126), at: At::Operand(9), aspect: Aspect::Type },
Shown { name: Span(56674, 56679), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(56717, 56722), at: At::Operand(10), aspect: Aspect::Type },
Shown { name: Span(888, 892), at: At::Operand(11), aspect: Aspect::Type },
Shown { name: Span(55468, 55475), at: At::Operand(12), aspect: Aspect::Origin },
Shown { name: Span(55468, 55475), at: At::Operand(11), aspect: Aspect::Origin },
Shown { name: Span(57922, 57933), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(57971, 57983), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(58022, 58036), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(56273, 56281), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(57582, 57599), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(57652, 57669), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(39609, 39615), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(54117, 54126), at: At::Operand(10), aspect: Aspect::Type },
Shown { name: Span(56674, 56679), at: At::Operand(9), aspect: Aspect::Type },
Shown { name: Span(56717, 56722), at: At::Operand(11), aspect: Aspect::Type },
Shown { name: Span(56325, 56334), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(39609, 39615), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(54117, 54126), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(56674, 56679), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(56717, 56722), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(55468, 55475), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(58077, 58081), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5213, 5217), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(58077, 58081), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5213, 5217), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(56273, 56281), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(55931, 55941), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(55978, 55988), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(56046, 56059), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(56120, 56128), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(56161, 56169), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(58182, 58194), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(58077, 58081), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5213, 5217), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(58077, 58081), at: At::Operand(12), aspect: Aspect::Type },
Shown { name: Span(5213, 5217), at: At::Operand(13), aspect: Aspect::Type },
Shown { name: Span(55837, 55847), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(55884, 55894), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(55978, 55988), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(56046, 56059), at: At::Operand(9), aspect: Aspect::Type },
Shown { name: Span(56120, 56128), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(56161, 56169), at: At::Operand(10), aspect: Aspect::Type },
Shown { name: Span(58077, 58081), at: At::Operand(13), aspect: Aspect::Type },
Shown { name: Span(5213, 5217), at: At::Operand(14), aspect: Aspect::Type },
Shown { name: Span(58182, 58194), at: At::Operand(11), aspect: Aspect::Type },
Shown { name: Span(58368, 58389), at: At::Operand(12), aspect: Aspect::Origin },
Shown { name: Span(58368, 58389), at: At::Operand(12), aspect: Aspect::Type },
Shown { name: Span(58368, 58389), at: At::Operand(11), aspect: Aspect::Origin },
Shown { name: Span(58368, 58389), at: At::Operand(11), aspect: Aspect::Type },
Shown { name: Span(58536, 58552), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(55468, 55475), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(58368, 58388), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(58368, 58388), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(58776, 58785), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(58536, 58552), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(58368, 58389), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(58368, 58389), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(58536, 58552), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(27400, 27409), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(635, 640), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(54117, 54126), at: At::Operand(2), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(1098, 1103), at: At::Operand(1), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(53094, 53099), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(59315, 59321), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(59354, 59363), at: At::Operand(0), aspect: Aspect::Value(Kind::Scope) },
Shown { name: Span(1530, 1531), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(1530, 1531), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(59955, 59960), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(60018, 60026), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(23, 24), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(38445, 38448), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5415, 5422), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(1185, 1190), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(8298, 8304), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(8298, 8304), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(78, 79), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(60018, 60021), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(60018, 60021), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(62238, 62243), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(62238, 62243), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(62533, 62536), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(62533, 62536), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(63052, 63056), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(112, 115), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(63052, 63056), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(4, 5), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(23, 24), at: At::Operand(2), aspect: Aspect::Literal(Kind::LiteralInteger) },
Shown { name: Span(10, 11), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(10, 11), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(9199, 9203), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(10, 11), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(10, 11), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(9199, 9203), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(18515, 18521), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(53544, 53556), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(64799, 64811), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(64799, 64811), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(78, 79), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(1530, 1531), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(64799, 64811), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(64799, 64811), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(5381, 5387), at: At::Result, aspect: Aspect::Type },
Shown { name: Span(4610, 4616), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(19934, 19940), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(33635, 33639), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(65608, 65620), at: At::Operand(6), aspect: Aspect::Origin },
Shown { name: Span(19934, 19940), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(65658, 65683), at: At::Operand(9), aspect: Aspect::Origin },
Shown { name: Span(31, 42), at: At::Operand(10), aspect: Aspect::Origin },
Shown { name: Span(33635, 33639), at: At::Operand(4), aspect: Aspect::Origin },
Shown { name: Span(19934, 19940), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(65794, 65804), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(65794, 65801), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(65885, 65899), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(65949, 65959), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(52715, 52719), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(5348, 5355), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(66078, 66091), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(66143, 66151), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(3260, 3268), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(66245, 66256), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(1271, 1284), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(66358, 66372), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(6757, 6761), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(680, 686), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(6757, 6761), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(680, 686), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(66513, 66523), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(31, 42), at: At::Operand(9), aspect: Aspect::Origin },
Shown { name: Span(6757, 6761), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(680, 686), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(6757, 6761), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(66572, 66582), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(66631, 66638), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(52715, 52719), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(66684, 66694), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(66743, 66751), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(66798, 66810), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(66861, 66871), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(66920, 66930), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(66966, 66970), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(67000, 67018), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(67062, 67084), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(67132, 67148), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(55751, 55756), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(55751, 55756), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(55751, 55756), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(55751, 55756), at: At::Operand(7), aspect: Aspect::Type },
Shown { name: Span(55751, 55756), at: At::Operand(8), aspect: Aspect::Type },
Shown { name: Span(55751, 55756), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(55751, 55756), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(67246, 67252), at: At::Operand(5), aspect: Aspect::Origin },
Shown { name: Span(67246, 67252), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(1672, 1677), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(7815, 7819), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(28116, 28125), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(127, 132), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(127, 132), at: At::Operand(1), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(7815, 7819), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(7815, 7819), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(3), aspect: Aspect::Origin },
Shown { name: Span(7815, 7819), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(4), aspect: Aspect::Origin },
Shown { name: Span(1059, 1070), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(67954, 67969), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(68031, 68046), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(7815, 7819), at: At::Operand(6), aspect: Aspect::Origin },
Shown { name: Span(7815, 7819), at: At::Operand(6), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(6), aspect: Aspect::Value(Kind::LiteralInteger) },
Shown { name: Span(7815, 7819), at: At::Operand(7), aspect: Aspect::Origin },
Shown { name: Span(68133, 68140), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(191, 195), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(18515, 18521), at: At::Operand(6), aspect: Aspect::Origin },
Shown { name: Span(635, 640), at: At::Operand(9), aspect: Aspect::Origin },
Shown { name: Span(68379, 68384), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(67246, 67252), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(18515, 18521), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(18515, 18521), at: At::Operand(5), aspect: Aspect::Origin },
Shown { name: Span(635, 640), at: At::Operand(8), aspect: Aspect::Origin },
Shown { name: Span(67246, 67252), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(18515, 18521), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(6938, 6944), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(68484, 68494), at: At::Each, aspect: Aspect::Origin },
Shown { name: Span(68535, 68546), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(635, 640), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(5963, 5971), at: At::Operand(9), aspect: Aspect::Origin },
Shown { name: Span(68722, 68731), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(68771, 68781), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(9150, 9158), at: At::Operand(7), aspect: Aspect::Origin },
Shown { name: Span(9150, 9158), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(67075, 67084), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(33635, 33639), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(69165, 69176), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(4610, 4616), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(69291, 69300), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(69335, 69352), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(69408, 69424), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(66358, 66372), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(31, 35), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(69507, 69515), at: At::Operand(4), aspect: Aspect::Origin },
Shown { name: Span(69553, 69560), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(69606, 69620), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(69673, 69680), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(69507, 69515), at: At::Operand(6), aspect: Aspect::Origin },
Shown { name: Span(18515, 18521), at: At::Operand(4), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(5), aspect: Aspect::Type },
Shown { name: Span(69814, 69821), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(69867, 69876), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(4070, 4071), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(9199, 9203), at: At::Operand(2), aspect: Aspect::Origin },
Shown { name: Span(69606, 69620), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(69673, 69680), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(55797, 55801), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(70159, 70165), at: At::Operand(0), aspect: Aspect::Origin },
Shown { name: Span(1530, 1531), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(78, 79), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(4070, 4071), at: At::Operand(3), aspect: Aspect::Type },
Shown { name: Span(7815, 7819), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(70195, 70208), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(70260, 70274), at: At::Operand(1), aspect: Aspect::Type },
Shown { name: Span(70327, 70339), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(70390, 70403), at: At::Operand(1), aspect: Aspect::Origin },
Shown { name: Span(70442, 70451), at: At::Operand(0), aspect: Aspect::Type },
Shown { name: Span(70499, 70513), at: At::Each, aspect: Aspect::Type },
Shown { name: Span(70566, 70577), at: At::Operand(2), aspect: Aspect::Type },
Shown { name: Span(58379, 58389), at: At::Operand(4), aspect: Aspect::Origin },
Shown { name: Span(67075, 67084), at: At::Operand(2), aspect: Aspect::Type }
],
demands: &[
// "spec/spirv/signatures/declarations.spec", 5
Demand { rule: 37, vuid: 0, file: Span(9, 48), line: 5, text: Span(48, 87), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 6
Demand { rule: 37, vuid: 0, file: Span(9, 48), line: 6, text: Span(93, 147), shown: Span(1, 3), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 8
Demand { rule: 37, vuid: 0, file: Span(9, 48), line: 8, text: Span(151, 181), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 13
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 13, text: Span(195, 226), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 13
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 13, text: Span(226, 301), shown: Span(5, 6), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 14
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 14, text: Span(301, 401), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 16
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 16, text: Span(195, 226), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 16
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 16, text: Span(401, 538), shown: Span(5, 6), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 17
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 17, text: Span(553, 589), shown: Span(6, 7), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 17
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 17, text: Span(589, 631), shown: Span(7, 8), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 17
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 17, text: Span(631, 680), shown: Span(8, 9), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 19
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 19, text: Span(691, 732), shown: Span(9, 10), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 19
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 19, text: Span(732, 768), shown: Span(10, 11), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 21
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 21, text: Span(780, 809), shown: Span(11, 12), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 21
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 21, text: Span(809, 849), shown: Span(12, 13), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 22
Demand { rule: 38, vuid: 4680, file: Span(9, 48), line: 22, text: Span(849, 921), shown: Span(12, 13), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 23
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 23, text: Span(927, 954), shown: Span(13, 14), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 23
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 23, text: Span(954, 981), shown: Span(14, 15), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 26
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 26, text: Span(992, 1020), shown: Span(15, 16), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 26
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 26, text: Span(1020, 1059), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 25
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 25, text: Span(1070, 1098), shown: Span(17, 18), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 26
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 26, text: Span(1112, 1143), shown: Span(18, 19), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 26
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 26, text: Span(1143, 1185), shown: Span(19, 20), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 28
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 28, text: Span(1192, 1216), shown: Span(20, 21), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 30
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 30, text: Span(1228, 1271), shown: Span(21, 22), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 30
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 30, text: Span(1284, 1343), shown: Span(22, 24), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 30
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 30, text: Span(1343, 1401), shown: Span(22, 23), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 31
Demand { rule: 38, vuid: 4711, file: Span(9, 48), line: 31, text: Span(1401, 1470), shown: Span(23, 24), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 33
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 33, text: Span(195, 226), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 33
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 33, text: Span(401, 445), shown: Span(5, 6), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 34
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 34, text: Span(1470, 1566), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 35
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 35, text: Span(1566, 1672), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1677, 1703), shown: Span(24, 25), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1703, 1729), shown: Span(25, 26), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1733, 1758), shown: Span(26, 27), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1758, 1783), shown: Span(27, 28), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1790, 1818), shown: Span(28, 29), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1818, 1846), shown: Span(29, 30), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1849, 1873), shown: Span(30, 31), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 36
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 36, text: Span(1873, 1897), shown: Span(31, 32), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 38
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 38, text: Span(1909, 1938), shown: Span(32, 33), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 39
Demand { rule: 38, vuid: 4656, file: Span(9, 48), line: 39, text: Span(1938, 2037), shown: Span(33, 34), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 40
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 40, text: Span(2037, 2154), shown: Span(33, 34), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 42
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 42, text: Span(2164, 2203), shown: Span(34, 35), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 44
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 44, text: Span(2206, 2227), shown: Span(35, 36), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 44
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 44, text: Span(2227, 2257), shown: Span(36, 37), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 44
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 44, text: Span(2257, 2294), shown: Span(37, 38), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 44
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 44, text: Span(2294, 2330), shown: Span(37, 38), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 45
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 45, text: Span(2340, 2368), shown: Span(38, 39), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 45
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 45, text: Span(2368, 2405), shown: Span(39, 40), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 45
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 45, text: Span(2405, 2449), shown: Span(40, 41), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 45
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 45, text: Span(2449, 2492), shown: Span(40, 41), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 46
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 46, text: Span(2506, 2538), shown: Span(41, 42), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 46
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 46, text: Span(2538, 2572), shown: Span(42, 43), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 47
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 47, text: Span(2572, 2591), shown: Span(43, 44), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 47
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 47, text: Span(2591, 2619), shown: Span(44, 45), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 49
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 49, text: Span(780, 809), shown: Span(11, 12), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 49
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 49, text: Span(2619, 2674), shown: Span(12, 13), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 50
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 50, text: Span(2678, 2703), shown: Span(45, 46), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 50
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 50, text: Span(2703, 2728), shown: Span(46, 47), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 50
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 50, text: Span(2728, 2766), shown: Span(47, 48), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 51
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 51, text: Span(2771, 2797), shown: Span(48, 49), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 51
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 51, text: Span(2797, 2827), shown: Span(49, 50), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 51
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 51, text: Span(2827, 2873), shown: Span(49, 50), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 53
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 53, text: Span(2885, 2914), shown: Span(50, 51), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 53
Demand { rule: 38, vuid: 0, file: Span(9, 48), line: 53, text: Span(2914, 3057), shown: Span(51, 52), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 57
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 57, text: Span(3062, 3090), shown: Span(52, 53), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 58
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 58, text: Span(3100, 3147), shown: Span(53, 54), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 59
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 59, text: Span(3147, 3227), shown: Span(53, 54), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 61
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 61, text: Span(3227, 3282), shown: Span(52, 53), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 63
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 63, text: Span(3282, 3339), shown: Span(52, 53), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 64
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 64, text: Span(3339, 3414), shown: Span(52, 53), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 65
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 65, text: Span(3414, 3472), shown: Span(52, 53), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 66
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 66, text: Span(3472, 3595), shown: Span(52, 53), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 68
Demand { rule: 39, vuid: 12295, file: Span(9, 48), line: 68, text: Span(3595, 3666), shown: Span(54, 55), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 71
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 71, text: Span(3678, 3710), shown: Span(55, 56), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 73
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 73, text: Span(3710, 3788), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 76
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 76, text: Span(3788, 3828), shown: Span(56, 57), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 78
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 78, text: Span(3828, 3920), shown: Span(16, 17), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 80
Demand { rule: 39, vuid: 4680, file: Span(9, 48), line: 80, text: Span(3920, 3973), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 82
Demand { rule: 39, vuid: 4667, file: Span(9, 48), line: 82, text: Span(3973, 4050), shown: Span(0, 0), help: Span(4050, 4088) },
// "spec/spirv/signatures/declarations.spec", 83
Demand { rule: 39, vuid: 11482, file: Span(9, 48), line: 83, text: Span(4088, 4151), shown: Span(0, 0), help: Span(4050, 4088) },
// "spec/spirv/signatures/declarations.spec", 86
Demand { rule: 39, vuid: 4643, file: Span(9, 48), line: 86, text: Span(4151, 4190), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 88
Demand { rule: 39, vuid: 11417, file: Span(9, 48), line: 88, text: Span(4190, 4336), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 90
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 90, text: Span(4336, 4384), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 92
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 92, text: Span(4389, 4414), shown: Span(58, 59), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 92
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 92, text: Span(4421, 4448), shown: Span(59, 60), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 92
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 92, text: Span(4450, 4472), shown: Span(60, 61), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 92
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 92, text: Span(4472, 4499), shown: Span(61, 62), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 94
Demand { rule: 39, vuid: 6214, file: Span(9, 48), line: 94, text: Span(4499, 4542), shown: Span(61, 62), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 94
Demand { rule: 39, vuid: 6214, file: Span(9, 48), line: 94, text: Span(4542, 4610), shown: Span(59, 60), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 95
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 95, text: Span(4616, 4664), shown: Span(62, 63), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 96
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 96, text: Span(4669, 4832), shown: Span(63, 68), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 98
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 98, text: Span(4832, 4897), shown: Span(68, 69), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 99
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 99, text: Span(4897, 4935), shown: Span(60, 61), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 99
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 99, text: Span(4935, 4978), shown: Span(61, 62), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 99
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 99, text: Span(4978, 5034), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 101
Demand { rule: 39, vuid: 4657, file: Span(9, 48), line: 101, text: Span(5034, 5082), shown: Span(61, 62), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 102
Demand { rule: 39, vuid: 9638, file: Span(9, 48), line: 102, text: Span(5082, 5128), shown: Span(68, 69), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 104
Demand { rule: 39, vuid: 4965, file: Span(9, 48), line: 104, text: Span(5128, 5194), shown: Span(69, 71), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 106
Demand { rule: 39, vuid: 4965, file: Span(9, 48), line: 106, text: Span(5194, 5243), shown: Span(69, 71), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 109
Demand { rule: 39, vuid: 4657, file: Span(9, 48), line: 109, text: Span(5243, 5292), shown: Span(71, 72), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 110
Demand { rule: 39, vuid: 0, file: Span(9, 48), line: 110, text: Span(5292, 5381), shown: Span(71, 72), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 114
Demand { rule: 40, vuid: 0, file: Span(9, 48), line: 114, text: Span(3100, 3130), shown: Span(53, 54), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 118
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 118, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 126
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 126, text: Span(5422, 5508), shown: Span(73, 74), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 126
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 126, text: Span(5422, 5508), shown: Span(74, 75), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 128
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 128, text: Span(5508, 5557), shown: Span(73, 74), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 128
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 128, text: Span(5508, 5557), shown: Span(74, 75), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 130
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 130, text: Span(5557, 5592), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 132
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 132, text: Span(5592, 5649), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 134
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 134, text: Span(5649, 5688), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 136
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 136, text: Span(5688, 5743), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 137
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 137, text: Span(5743, 5865), shown: Span(75, 76), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 139
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 139, text: Span(5865, 5963), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 140
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 140, text: Span(5971, 6007), shown: Span(76, 77), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 141
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 141, text: Span(6007, 6119), shown: Span(77, 79), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 143
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 143, text: Span(6119, 6152), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 143
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 143, text: Span(6152, 6201), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 143
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 143, text: Span(6201, 6252), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 149
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 149, text: Span(6252, 6289), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 151
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 151, text: Span(6289, 6325), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 153
Demand { rule: 42, vuid: 0, file: Span(9, 48), line: 153, text: Span(6325, 6415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 157
Demand { rule: 59, vuid: 0, file: Span(9, 48), line: 157, text: Span(6428, 6473), shown: Span(79, 80), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 157
Demand { rule: 59, vuid: 0, file: Span(9, 48), line: 157, text: Span(6473, 6539), shown: Span(80, 82), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 160
Demand { rule: 59, vuid: 0, file: Span(9, 48), line: 160, text: Span(5971, 6007), shown: Span(76, 77), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 160
Demand { rule: 59, vuid: 0, file: Span(9, 48), line: 160, text: Span(6539, 6582), shown: Span(82, 84), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 163
Demand { rule: 59, vuid: 0, file: Span(9, 48), line: 163, text: Span(6582, 6615), shown: Span(84, 85), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 164
Demand { rule: 59, vuid: 0, file: Span(9, 48), line: 164, text: Span(6615, 6799), shown: Span(0, 0), help: Span(6799, 6834) },
// "spec/spirv/signatures/declarations.spec", 171
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 171, text: Span(6843, 6872), shown: Span(85, 86), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 172
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 172, text: Span(6872, 6910), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 173
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 173, text: Span(6910, 6969), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 175
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 175, text: Span(6977, 7006), shown: Span(86, 87), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 178
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 178, text: Span(7018, 7113), shown: Span(87, 88), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 179
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 179, text: Span(7130, 7168), shown: Span(88, 89), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 181
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 181, text: Span(6289, 6325), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 182
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 182, text: Span(7168, 7296), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 184
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 184, text: Span(7296, 7463), shown: Span(72, 73), help: Span(4050, 4088) },
// "spec/spirv/signatures/declarations.spec", 184
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 184, text: Span(7463, 7684), shown: Span(72, 73), help: Span(4050, 4088) },
// "spec/spirv/signatures/declarations.spec", 186
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 186, text: Span(7684, 7718), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 186
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 186, text: Span(7718, 7765), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 187
Demand { rule: 69, vuid: 0, file: Span(9, 48), line: 187, text: Span(7765, 7836), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 191
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 191, text: Span(7848, 7877), shown: Span(90, 91), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 191
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 191, text: Span(7877, 7917), shown: Span(91, 92), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 191
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 191, text: Span(7917, 8045), shown: Span(91, 92), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 194
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 194, text: Span(6843, 6872), shown: Span(85, 86), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 196
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 196, text: Span(8045, 8121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 197
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 197, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 197
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 197, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 199
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 199, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 201
Demand { rule: 78, vuid: 0, file: Span(9, 48), line: 201, text: Span(8166, 8229), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 206
Demand { rule: 84, vuid: 0, file: Span(9, 48), line: 206, text: Span(8239, 8304), shown: Span(96, 97), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 208
Demand { rule: 84, vuid: 0, file: Span(9, 48), line: 208, text: Span(8304, 8340), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 211
Demand { rule: 84, vuid: 0, file: Span(9, 48), line: 211, text: Span(8340, 8373), shown: Span(97, 98), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 214
Demand { rule: 84, vuid: 0, file: Span(9, 48), line: 214, text: Span(8384, 8422), shown: Span(98, 99), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 214
Demand { rule: 84, vuid: 0, file: Span(9, 48), line: 214, text: Span(8435, 8475), shown: Span(99, 100), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 214
Demand { rule: 84, vuid: 0, file: Span(9, 48), line: 214, text: Span(8487, 8526), shown: Span(100, 101), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 216
Demand { rule: 84, vuid: 9931, file: Span(9, 48), line: 216, text: Span(8526, 8582), shown: Span(101, 102), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 216
Demand { rule: 84, vuid: 9931, file: Span(9, 48), line: 216, text: Span(8582, 8640), shown: Span(102, 103), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 218
Demand { rule: 84, vuid: 9932, file: Span(9, 48), line: 218, text: Span(8640, 8697), shown: Span(103, 104), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 218
Demand { rule: 84, vuid: 9932, file: Span(9, 48), line: 218, text: Span(8582, 8640), shown: Span(102, 103), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 223
Demand { rule: 51, vuid: 4667, file: Span(9, 48), line: 223, text: Span(8697, 8772), shown: Span(16, 17), help: Span(4050, 4088) },
// "spec/spirv/signatures/declarations.spec", 226
Demand { rule: 51, vuid: 12464, file: Span(9, 48), line: 226, text: Span(8772, 8939), shown: Span(72, 73), help: Span(4050, 4088) },
// "spec/spirv/signatures/declarations.spec", 230
Demand { rule: 56, vuid: 0, file: Span(9, 48), line: 230, text: Span(8955, 9031), shown: Span(104, 105), help: Span(0, 0) },
// "spec/spirv/signatures/declarations.spec", 232
Demand { rule: 56, vuid: 0, file: Span(9, 48), line: 232, text: Span(9048, 9128), shown: Span(105, 106), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 5
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 5, text: Span(9164, 9199), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 7
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 7, text: Span(5865, 5902), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 8
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 8, text: Span(9208, 9234), shown: Span(106, 107), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 10
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 10, text: Span(9234, 9291), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 12
Demand { rule: 43, vuid: 11167, file: Span(9128, 9164), line: 12, text: Span(9291, 9365), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 14
Demand { rule: 43, vuid: 11347, file: Span(9128, 9164), line: 14, text: Span(9365, 9430), shown: Span(107, 108), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 17
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 17, text: Span(9441, 9490), shown: Span(108, 109), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 19
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 19, text: Span(9494, 9579), shown: Span(109, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 21
Demand { rule: 43, vuid: 4734, file: Span(9128, 9164), line: 21, text: Span(9579, 9706), shown: Span(108, 109), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 22
Demand { rule: 43, vuid: 4651, file: Span(9128, 9164), line: 22, text: Span(9706, 9779), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 24
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 24, text: Span(9720, 9779), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 26
Demand { rule: 43, vuid: 7290, file: Span(9128, 9164), line: 26, text: Span(9779, 9829), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 28
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 28, text: Span(9829, 9889), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 29
Demand { rule: 43, vuid: 4643, file: Span(9128, 9164), line: 29, text: Span(4151, 4190), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 30
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 30, text: Span(9889, 9949), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 31
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 31, text: Span(9949, 10017), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 33
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 33, text: Span(10017, 10072), shown: Span(111, 113), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 36
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 36, text: Span(10072, 10135), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 38
Demand { rule: 43, vuid: 6808, file: Span(9128, 9164), line: 38, text: Span(10135, 10448), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 39
Demand { rule: 43, vuid: 6807, file: Span(9128, 9164), line: 39, text: Span(10448, 10890), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 40
Demand { rule: 43, vuid: 4655, file: Span(9128, 9164), line: 40, text: Span(10890, 11409), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 41
Demand { rule: 43, vuid: 4677, file: Span(9128, 9164), line: 41, text: Span(11409, 11449), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 43
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 43, text: Span(11449, 11512), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 46
Demand { rule: 43, vuid: 12297, file: Span(9128, 9164), line: 46, text: Span(11512, 11577), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 48
Demand { rule: 43, vuid: 12294, file: Span(9128, 9164), line: 48, text: Span(11577, 11647), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 50
Demand { rule: 43, vuid: 4680, file: Span(9128, 9164), line: 50, text: Span(11647, 12058), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 51
Demand { rule: 43, vuid: 4680, file: Span(9128, 9164), line: 51, text: Span(12058, 12125), shown: Span(57, 58), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 53
Demand { rule: 43, vuid: 8724, file: Span(9128, 9164), line: 53, text: Span(12125, 12336), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 55
Demand { rule: 43, vuid: 10689, file: Span(9128, 9164), line: 55, text: Span(12336, 12428), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 56
Demand { rule: 43, vuid: 10693, file: Span(9128, 9164), line: 56, text: Span(12428, 12566), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 57
Demand { rule: 43, vuid: 10694, file: Span(9128, 9164), line: 57, text: Span(12566, 12704), shown: Span(110, 111), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 58
Demand { rule: 43, vuid: 10695, file: Span(9128, 9164), line: 58, text: Span(12704, 12800), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 58
Demand { rule: 43, vuid: 10695, file: Span(9128, 9164), line: 58, text: Span(12800, 12890), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 59
Demand { rule: 43, vuid: 10696, file: Span(9128, 9164), line: 59, text: Span(12890, 12986), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 17
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 17, text: Span(9441, 9490), shown: Span(113, 114), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 19
Demand { rule: 43, vuid: 0, file: Span(9128, 9164), line: 19, text: Span(9494, 9579), shown: Span(114, 116), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 21
Demand { rule: 43, vuid: 4734, file: Span(9128, 9164), line: 21, text: Span(9579, 9706), shown: Span(113, 114), help: Span(0, 0) },
// "spec/spirv/signatures/variables.spec", 65
Demand { rule: 58, vuid: 0, file: Span(9128, 9164), line: 65, text: Span(12986, 13085), shown: Span(110, 111), help: Span(6799, 6834) },
// "spec/spirv/signatures/variables.spec", 67
Demand { rule: 58, vuid: 0, file: Span(9128, 9164), line: 67, text: Span(13085, 13237), shown: Span(57, 58), help: Span(6799, 6834) },
// "spec/spirv/signatures/variables.spec", 79
Demand { rule: 50, vuid: 4681, file: Span(9128, 9164), line: 79, text: Span(13237, 13333), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 5
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 5, text: Span(13370, 13439), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 7
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 7, text: Span(13439, 13532), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 9
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 9, text: Span(13532, 13607), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 10
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 10, text: Span(13607, 13728), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 10
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 10, text: Span(13607, 13728), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 12
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 12, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 12
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 12, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 12
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 12, text: Span(8121, 8166), shown: Span(116, 118), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 15
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 15, text: Span(13728, 13820), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 15
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 15, text: Span(13728, 13820), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 17
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 17, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 18
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 18, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 18
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 18, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 20
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 20, text: Span(13820, 13875), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 21
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 21, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 21
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 21, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 23
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 23, text: Span(13875, 13941), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 24
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 24, text: Span(13941, 14009), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 24
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 24, text: Span(14009, 14075), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 24
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 24, text: Span(13941, 14009), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 24
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 24, text: Span(14009, 14075), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 26
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 26, text: Span(14075, 14162), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 27
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 27, text: Span(14162, 14251), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 27
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 27, text: Span(14009, 14075), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 27
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 27, text: Span(14162, 14251), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 27
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 27, text: Span(14009, 14075), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 29
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 29, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 30
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 30, text: Span(14162, 14210), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 30
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 30, text: Span(14009, 14075), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 30
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 30, text: Span(14162, 14210), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 30
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 30, text: Span(14009, 14075), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 34
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 34, text: Span(14251, 14285), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 34
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 34, text: Span(14285, 14325), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 34
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 34, text: Span(14325, 14391), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 34
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 34, text: Span(14391, 14461), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 35
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 35, text: Span(14461, 14514), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 35
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 35, text: Span(14461, 14514), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 37
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 37, text: Span(14514, 14589), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 39
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 39, text: Span(14589, 14715), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 40
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 40, text: Span(14719, 14748), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 40
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 40, text: Span(14748, 14807), shown: Span(119, 121), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 40
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 40, text: Span(14807, 14874), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 40
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 40, text: Span(14879, 14909), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 40
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 40, text: Span(14909, 14969), shown: Span(122, 124), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 40
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 40, text: Span(14969, 15037), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 42
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 42, text: Span(15037, 15076), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 44
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 44, text: Span(15076, 15115), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 46
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 46, text: Span(15115, 15221), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 48
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 48, text: Span(15227, 15268), shown: Span(126, 128), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 49
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 49, text: Span(15268, 15319), shown: Span(128, 130), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 51
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 51, text: Span(15319, 15350), shown: Span(130, 131), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 51
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 51, text: Span(15350, 15421), shown: Span(131, 133), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 51
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 51, text: Span(15319, 15350), shown: Span(133, 134), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 51
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 51, text: Span(15350, 15421), shown: Span(134, 136), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 53
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 53, text: Span(15421, 15452), shown: Span(136, 137), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 53
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 53, text: Span(15452, 15523), shown: Span(137, 139), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 53
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 53, text: Span(15523, 15593), shown: Span(137, 139), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 53
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 53, text: Span(15593, 15658), shown: Span(139, 141), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 56
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 56, text: Span(15421, 15452), shown: Span(141, 142), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 56
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 56, text: Span(15658, 15717), shown: Span(142, 144), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 56
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 56, text: Span(15717, 15785), shown: Span(144, 146), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 58
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 58, text: Span(15785, 15814), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 58
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 58, text: Span(15814, 15879), shown: Span(119, 121), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 59
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 59, text: Span(15879, 15909), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 59
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 59, text: Span(15909, 15979), shown: Span(122, 124), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 59
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 59, text: Span(15979, 16045), shown: Span(122, 124), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 59
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 59, text: Span(16045, 16104), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 61
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 61, text: Span(16104, 16153), shown: Span(146, 148), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 62
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 62, text: Span(16153, 16181), shown: Span(148, 149), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 62
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 62, text: Span(16181, 16249), shown: Span(149, 151), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 62
Demand { rule: 64, vuid: 0, file: Span(13333, 13370), line: 62, text: Span(16249, 16316), shown: Span(149, 151), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 66
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 66, text: Span(6172, 6201), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 67
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 67, text: Span(16316, 16368), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 67
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 67, text: Span(16368, 16423), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 67
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 67, text: Span(16423, 16476), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 67
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 67, text: Span(16476, 16532), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 68
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 68, text: Span(16543, 16589), shown: Span(151, 153), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 70
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 70, text: Span(13532, 13570), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 71
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 71, text: Span(16589, 16650), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 73
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 73, text: Span(16650, 16712), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 76
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 76, text: Span(16712, 16762), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 77
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 77, text: Span(16762, 16832), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 78
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 78, text: Span(16832, 16892), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 80
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 80, text: Span(16892, 16950), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 80
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 80, text: Span(16950, 17095), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 81
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 81, text: Span(17095, 17191), shown: Span(117, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 83
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 83, text: Span(17191, 17224), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 85
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 85, text: Span(17224, 17257), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 86
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 86, text: Span(14748, 14807), shown: Span(119, 121), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 88
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 88, text: Span(17257, 17293), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 88
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 88, text: Span(17293, 17358), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 88
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 88, text: Span(17358, 17395), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 88
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 88, text: Span(17395, 17461), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 89
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 89, text: Span(17461, 17545), shown: Span(153, 155), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 90
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 90, text: Span(17545, 17636), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 92
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 92, text: Span(17636, 17737), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 94
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 94, text: Span(17737, 17838), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 96
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 96, text: Span(17838, 17874), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 96
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 96, text: Span(17874, 17911), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 97
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 97, text: Span(17911, 17995), shown: Span(153, 155), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 99
Demand { rule: 65, vuid: 0, file: Span(13333, 13370), line: 99, text: Span(16543, 16589), shown: Span(151, 153), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 103
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 103, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 105
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 105, text: Span(17999, 18041), shown: Span(155, 156), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 105
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 105, text: Span(18041, 18101), shown: Span(156, 158), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 106
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 106, text: Span(18106, 18149), shown: Span(158, 159), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 106
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 106, text: Span(18149, 18221), shown: Span(159, 161), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 108
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 108, text: Span(14162, 14210), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 108
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 108, text: Span(14009, 14075), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 108
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 108, text: Span(14162, 14210), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 108
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 108, text: Span(14009, 14075), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 110
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 110, text: Span(17999, 18041), shown: Span(155, 156), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 111
Demand { rule: 66, vuid: 10824, file: Span(13333, 13370), line: 111, text: Span(18221, 18344), shown: Span(155, 156), help: Span(18344, 18429) },
// "spec/spirv/signatures/arithmetic.spec", 113
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 113, text: Span(18429, 18468), shown: Span(156, 158), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 113
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 113, text: Span(18474, 18515), shown: Span(161, 163), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 114
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 114, text: Span(18521, 18548), shown: Span(163, 164), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 114
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 114, text: Span(18548, 18574), shown: Span(164, 165), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 114
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 114, text: Span(18521, 18548), shown: Span(165, 166), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 114
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 114, text: Span(18548, 18574), shown: Span(166, 167), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 116
Demand { rule: 66, vuid: 0, file: Span(13333, 13370), line: 116, text: Span(18574, 18645), shown: Span(156, 158), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 120
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 120, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 121
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 121, text: Span(18645, 18678), shown: Span(130, 131), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 123
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 123, text: Span(8045, 8090), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 124
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 124, text: Span(18678, 18723), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 124
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 124, text: Span(18723, 18794), shown: Span(119, 121), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 125
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 125, text: Span(18794, 18830), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 127
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 127, text: Span(8045, 8090), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 128
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 128, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 128
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 128, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 130
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 130, text: Span(8045, 8090), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 131
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 131, text: Span(18830, 18872), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 131
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 131, text: Span(18723, 18794), shown: Span(119, 121), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 131
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 131, text: Span(16368, 16423), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 131
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 131, text: Span(18872, 18915), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 131
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 131, text: Span(18915, 18987), shown: Span(122, 124), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 131
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 131, text: Span(16476, 16532), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 133
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 133, text: Span(18987, 19207), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 134
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 134, text: Span(19207, 19317), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 135
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 135, text: Span(7168, 7296), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 136
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 136, text: Span(19317, 19445), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 137
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 137, text: Span(19445, 19628), shown: Span(167, 169), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 138
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 138, text: Span(19628, 19769), shown: Span(167, 169), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 139
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 139, text: Span(19777, 19820), shown: Span(169, 171), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 139
Demand { rule: 67, vuid: 0, file: Span(13333, 13370), line: 139, text: Span(19828, 19871), shown: Span(171, 173), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 143
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 143, text: Span(13532, 13607), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 145
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 145, text: Span(13875, 13941), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 147
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 147, text: Span(19871, 19934), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 149
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 149, text: Span(19940, 20001), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 151
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 151, text: Span(20001, 20065), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 153
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 153, text: Span(20065, 20137), shown: Span(174, 176), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 155
Demand { rule: 62, vuid: 12466, file: Span(13333, 13370), line: 155, text: Span(20137, 20209), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 156
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 156, text: Span(20209, 20301), shown: Span(174, 176), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 158
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 158, text: Span(20301, 20480), shown: Span(174, 176), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 161
Demand { rule: 62, vuid: 12465, file: Span(13333, 13370), line: 161, text: Span(20137, 20209), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 161
Demand { rule: 62, vuid: 12465, file: Span(13333, 13370), line: 161, text: Span(20480, 20550), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 163
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 163, text: Span(6325, 6402), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 163
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 163, text: Span(20550, 20625), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 165
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 165, text: Span(20625, 20675), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 166
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 166, text: Span(20675, 20716), shown: Span(174, 176), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 168
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 168, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 168
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 168, text: Span(20716, 20791), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 168
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 168, text: Span(20791, 20835), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 168
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 168, text: Span(20301, 20374), shown: Span(174, 176), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 170
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 170, text: Span(20835, 20988), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 171
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 171, text: Span(20988, 21119), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 172
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 172, text: Span(21119, 21236), shown: Span(176, 178), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 174
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 174, text: Span(21236, 21369), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 175
Demand { rule: 62, vuid: 4710, file: Span(13333, 13370), line: 175, text: Span(21369, 21483), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 177
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 177, text: Span(21483, 21616), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 178
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 178, text: Span(21616, 21749), shown: Span(178, 179), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 179
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 179, text: Span(21749, 21856), shown: Span(179, 181), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 181
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 181, text: Span(21856, 21990), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 182
Demand { rule: 62, vuid: 4710, file: Span(13333, 13370), line: 182, text: Span(21990, 22103), shown: Span(178, 179), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 184
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 184, text: Span(22103, 22143), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 186
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 186, text: Span(22143, 22190), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 187
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 187, text: Span(22190, 22286), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 187
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 187, text: Span(22286, 22354), shown: Span(181, 183), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 189
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 189, text: Span(22354, 22451), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 190
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 190, text: Span(22451, 22497), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 190
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 190, text: Span(22286, 22354), shown: Span(181, 183), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 191
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 191, text: Span(22497, 22546), shown: Span(183, 185), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 193
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 193, text: Span(22546, 22634), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 193
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 193, text: Span(22634, 22720), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 194
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 194, text: Span(22720, 22854), shown: Span(174, 176), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 195
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 195, text: Span(22854, 22946), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 196
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 196, text: Span(22946, 23038), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 197
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 197, text: Span(23038, 23274), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 201
Demand { rule: 62, vuid: 12468, file: Span(13333, 13370), line: 201, text: Span(23274, 23329), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 201
Demand { rule: 62, vuid: 12468, file: Span(13333, 13370), line: 201, text: Span(23329, 23400), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 202
Demand { rule: 62, vuid: 12469, file: Span(13333, 13370), line: 202, text: Span(23400, 23451), shown: Span(155, 156), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 202
Demand { rule: 62, vuid: 12469, file: Span(13333, 13370), line: 202, text: Span(23451, 23517), shown: Span(155, 156), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 203
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 203, text: Span(18574, 18645), shown: Span(156, 158), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 203
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 203, text: Span(23517, 23582), shown: Span(156, 158), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 204
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 204, text: Span(18521, 18548), shown: Span(165, 166), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 206
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 206, text: Span(23582, 23634), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 207
Demand { rule: 62, vuid: 0, file: Span(13333, 13370), line: 207, text: Span(23634, 23696), shown: Span(178, 179), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 211
Demand { rule: 68, vuid: 0, file: Span(13333, 13370), line: 211, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 211
Demand { rule: 68, vuid: 0, file: Span(13333, 13370), line: 211, text: Span(23696, 23770), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 212
Demand { rule: 68, vuid: 0, file: Span(13333, 13370), line: 212, text: Span(23770, 23806), shown: Span(185, 187), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 216
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 216, text: Span(23806, 23857), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 217
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 217, text: Span(23857, 23882), shown: Span(130, 131), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 217
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 217, text: Span(23882, 23943), shown: Span(131, 133), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 218
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 218, text: Span(23943, 23969), shown: Span(187, 188), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 220
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 220, text: Span(19520, 19547), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 221
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 221, text: Span(23969, 24010), shown: Span(131, 133), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 222
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 222, text: Span(24010, 24064), shown: Span(188, 190), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 223
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 223, text: Span(23943, 23969), shown: Span(190, 191), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 225
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 225, text: Span(19520, 19547), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 226
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 226, text: Span(24064, 24093), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 226
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 226, text: Span(24093, 24164), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 226
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 226, text: Span(24064, 24093), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 226
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 226, text: Span(24093, 24164), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 229
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 229, text: Span(24164, 24194), shown: Span(191, 192), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 229
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 229, text: Span(24194, 24238), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 230
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 230, text: Span(24238, 24376), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 233
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 233, text: Span(24376, 24500), shown: Span(191, 192), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 236
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 236, text: Span(24500, 24555), shown: Span(191, 192), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 238
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 238, text: Span(24555, 24597), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 238
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 238, text: Span(24597, 24640), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 242
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 242, text: Span(24640, 24684), shown: Span(192, 194), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 245
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 245, text: Span(6289, 6325), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 246
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 246, text: Span(24684, 24726), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 248
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 248, text: Span(24726, 24787), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 251
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 251, text: Span(24787, 24821), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 252
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 252, text: Span(24821, 24853), shown: Span(141, 142), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 252
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 252, text: Span(15452, 15523), shown: Span(142, 144), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 252
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 252, text: Span(24853, 24917), shown: Span(142, 144), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 252
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 252, text: Span(24917, 24981), shown: Span(142, 144), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 255
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 255, text: Span(6325, 6402), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 257
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 257, text: Span(6119, 6152), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 257
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 257, text: Span(24981, 25080), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 257
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 257, text: Span(25080, 25111), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 257
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 257, text: Span(25111, 25208), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 261
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 261, text: Span(25208, 25275), shown: Span(174, 176), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 262
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 262, text: Span(25275, 25324), shown: Span(187, 188), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 264
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 264, text: Span(25324, 25372), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 265
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 265, text: Span(25080, 25111), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 268
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 268, text: Span(6119, 6152), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/arithmetic.spec", 269
Demand { rule: 63, vuid: 0, file: Span(13333, 13370), line: 269, text: Span(25372, 25418), shown: Span(173, 174), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 5
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 5, text: Span(25451, 25552), shown: Span(72, 73), help: Span(4050, 4088) },
// "spec/spirv/signatures/memory.spec", 5
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 5, text: Span(25552, 25715), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 8
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 8, text: Span(20988, 21015), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 8
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 8, text: Span(25715, 25816), shown: Span(181, 183), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 12
Demand { rule: 44, vuid: 11336, file: Span(25418, 25451), line: 12, text: Span(25816, 26141), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 13
Demand { rule: 44, vuid: 11337, file: Span(25418, 25451), line: 13, text: Span(26141, 26465), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 14
Demand { rule: 44, vuid: 11339, file: Span(25418, 25451), line: 14, text: Span(26465, 26808), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 16
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 16, text: Span(20988, 21015), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 16
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 16, text: Span(26808, 26863), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 17
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 17, text: Span(26863, 26887), shown: Span(194, 195), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 17
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 17, text: Span(26887, 26921), shown: Span(195, 196), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 18
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 18, text: Span(26921, 26969), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 19
Demand { rule: 44, vuid: 6925, file: Span(25418, 25451), line: 19, text: Span(26969, 27027), shown: Span(196, 197), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 20
Demand { rule: 44, vuid: 6924, file: Span(25418, 25451), line: 20, text: Span(27027, 27187), shown: Span(195, 196), help: Span(4050, 4088) },
// "spec/spirv/signatures/memory.spec", 23
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 23, text: Span(23274, 23329), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 24
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 24, text: Span(27200, 27248), shown: Span(197, 199), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 26
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 26, text: Span(20988, 21015), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 26
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 26, text: Span(27248, 27347), shown: Span(199, 201), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 27
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 27, text: Span(27347, 27400), shown: Span(195, 196), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 30
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 30, text: Span(27409, 27438), shown: Span(201, 202), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 30
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 30, text: Span(27409, 27438), shown: Span(202, 203), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 32
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 32, text: Span(27438, 27464), shown: Span(203, 204), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 32
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 32, text: Span(22854, 22880), shown: Span(204, 205), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 33
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 33, text: Span(27464, 27539), shown: Span(203, 204), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 34
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 34, text: Span(27539, 27564), shown: Span(205, 206), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 34
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 34, text: Span(27564, 27602), shown: Span(206, 207), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 37
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 37, text: Span(27602, 27656), shown: Span(203, 204), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 37
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 37, text: Span(27656, 27710), shown: Span(204, 205), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 38
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 38, text: Span(27710, 27840), shown: Span(207, 209), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 39
Demand { rule: 44, vuid: 0, file: Span(25418, 25451), line: 39, text: Span(27840, 27911), shown: Span(203, 205), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 43
Demand { rule: 45, vuid: 0, file: Span(25418, 25451), line: 43, text: Span(27924, 27962), shown: Span(209, 210), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 47
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 47, text: Span(9164, 9199), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 48
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 48, text: Span(27962, 27993), shown: Span(155, 156), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 48
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 48, text: Span(27993, 28060), shown: Span(156, 158), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 49
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 49, text: Span(28060, 28088), shown: Span(210, 211), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 51
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 51, text: Span(28088, 28116), shown: Span(211, 212), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 53
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 53, text: Span(5865, 5902), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 54
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 54, text: Span(28125, 28151), shown: Span(212, 213), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 54
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 54, text: Span(28151, 28184), shown: Span(213, 214), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 55
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 55, text: Span(28184, 28206), shown: Span(214, 215), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 55
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 55, text: Span(28206, 28230), shown: Span(215, 216), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 55
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 55, text: Span(27993, 28060), shown: Span(216, 218), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 56
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 56, text: Span(28230, 28255), shown: Span(218, 219), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 56
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 56, text: Span(28060, 28088), shown: Span(210, 211), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 56
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 56, text: Span(28255, 28280), shown: Span(219, 220), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 56
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 56, text: Span(28088, 28116), shown: Span(220, 221), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 58
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 58, text: Span(28280, 28376), shown: Span(221, 222), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 60
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 60, text: Span(28376, 28457), shown: Span(222, 223), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 63
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 63, text: Span(28457, 28518), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 67
Demand { rule: 57, vuid: 7650, file: Span(25418, 25451), line: 67, text: Span(28518, 28627), shown: Span(155, 156), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 68
Demand { rule: 57, vuid: 7651, file: Span(25418, 25451), line: 68, text: Span(28627, 28748), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 69
Demand { rule: 57, vuid: 7652, file: Span(25418, 25451), line: 69, text: Span(28748, 28886), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 73
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 73, text: Span(9164, 9199), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 73
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 73, text: Span(28886, 28973), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 73
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 73, text: Span(28973, 29066), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 75
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 75, text: Span(29077, 29116), shown: Span(223, 224), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 75
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 75, text: Span(29116, 29148), shown: Span(224, 225), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 76
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 76, text: Span(8435, 8475), shown: Span(225, 226), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 76
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 76, text: Span(29159, 29197), shown: Span(226, 227), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 77
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 77, text: Span(29207, 29301), shown: Span(227, 228), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 78
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 78, text: Span(29301, 29437), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 79
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 79, text: Span(29437, 29520), shown: Span(228, 229), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 81
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 81, text: Span(29520, 29593), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 83
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 83, text: Span(29593, 29629), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 83
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 83, text: Span(29629, 29684), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 83
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 83, text: Span(29684, 29764), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 84
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 84, text: Span(29776, 29862), shown: Span(229, 231), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 85
Demand { rule: 57, vuid: 11805, file: Span(25418, 25451), line: 85, text: Span(29862, 30000), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 87
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 87, text: Span(48, 87), shown: Span(0, 1), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 87
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 87, text: Span(30000, 30060), shown: Span(2, 3), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 88
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 88, text: Span(30060, 30085), shown: Span(231, 232), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 88
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 88, text: Span(25715, 25751), shown: Span(232, 233), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 89
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 89, text: Span(30085, 30151), shown: Span(233, 235), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 90
Demand { rule: 57, vuid: 11805, file: Span(25418, 25451), line: 90, text: Span(30151, 30267), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 92
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 92, text: Span(30267, 30331), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 93
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 93, text: Span(30331, 30391), shown: Span(235, 236), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 95
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 95, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 96
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 96, text: Span(30391, 30415), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 96
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 96, text: Span(30415, 30478), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 96
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 96, text: Span(30478, 30503), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 96
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 96, text: Span(30503, 30567), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 97
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 97, text: Span(30567, 30665), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 99
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 99, text: Span(6172, 6201), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 100
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 100, text: Span(30391, 30415), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 100
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 100, text: Span(30665, 30700), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 100
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 100, text: Span(30478, 30503), shown: Span(121, 122), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 100
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 100, text: Span(18794, 18830), shown: Span(124, 126), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 102
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 102, text: Span(30700, 30797), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 103
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 103, text: Span(30797, 30929), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 104
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 104, text: Span(30929, 30990), shown: Span(118, 119), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 105
Demand { rule: 57, vuid: 0, file: Span(25418, 25451), line: 105, text: Span(30990, 31111), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 109
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 109, text: Span(31111, 31157), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 111
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 111, text: Span(31157, 31377), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 113
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 113, text: Span(6172, 6201), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 115
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 115, text: Span(31377, 31583), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 117
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 117, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 119
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 119, text: Span(31583, 31762), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 122
Demand { rule: 70, vuid: 4686, file: Span(25418, 25451), line: 122, text: Span(31762, 31956), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 124
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 124, text: Span(31956, 32047), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 125
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 125, text: Span(32047, 32158), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 126
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 126, text: Span(32158, 32275), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 129
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 129, text: Span(32275, 32403), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 130
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 130, text: Span(32403, 32531), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 131
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 131, text: Span(32531, 32659), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 134
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 134, text: Span(32659, 32790), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 135
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 135, text: Span(32790, 32921), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 136
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 136, text: Span(32921, 33052), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 138
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 138, text: Span(33052, 33106), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 140
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 140, text: Span(33106, 33204), shown: Span(236, 238), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 141
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 141, text: Span(33204, 33239), shown: Span(237, 238), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 141
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 141, text: Span(33239, 33284), shown: Span(237, 238), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 142
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 142, text: Span(33284, 33363), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 144
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 144, text: Span(33363, 33445), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 145
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 145, text: Span(25715, 25816), shown: Span(181, 183), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 146
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 146, text: Span(33445, 33485), shown: Span(238, 240), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 146
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 146, text: Span(33445, 33485), shown: Span(240, 242), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 146
Demand { rule: 70, vuid: 0, file: Span(25418, 25451), line: 146, text: Span(33495, 33540), shown: Span(242, 244), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 150
Demand { rule: 72, vuid: 0, file: Span(25418, 25451), line: 150, text: Span(33540, 33580), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 151
Demand { rule: 72, vuid: 0, file: Span(25418, 25451), line: 151, text: Span(33594, 33635), shown: Span(244, 245), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 153
Demand { rule: 72, vuid: 0, file: Span(25418, 25451), line: 153, text: Span(33648, 33693), shown: Span(245, 246), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 157
Demand { rule: 82, vuid: 12243, file: Span(25418, 25451), line: 157, text: Span(33693, 33752), shown: Span(246, 247), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 160
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 160, text: Span(33763, 33817), shown: Span(247, 248), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 162
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 162, text: Span(33817, 33872), shown: Span(247, 248), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 164
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 164, text: Span(29520, 29564), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 166
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 166, text: Span(33872, 33930), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 167
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 167, text: Span(33930, 33976), shown: Span(141, 142), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 168
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 168, text: Span(25275, 25307), shown: Span(187, 188), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 170
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 170, text: Span(33976, 34023), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 171
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 171, text: Span(7684, 7718), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 171
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 171, text: Span(34023, 34113), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 171
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 171, text: Span(34113, 34187), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 172
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 172, text: Span(34187, 34214), shown: Span(248, 249), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 173
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 173, text: Span(34226, 34258), shown: Span(249, 250), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 173
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 173, text: Span(34258, 34291), shown: Span(250, 251), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 170
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 170, text: Span(34291, 34336), shown: Span(195, 196), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 172
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 172, text: Span(34187, 34214), shown: Span(251, 252), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 173
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 173, text: Span(34226, 34258), shown: Span(252, 253), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 173
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 173, text: Span(34258, 34291), shown: Span(253, 254), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 176
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 176, text: Span(25324, 25372), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 177
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 177, text: Span(20988, 21015), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 178
Demand { rule: 82, vuid: 8973, file: Span(25418, 25451), line: 178, text: Span(34336, 34450), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 179
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 179, text: Span(34450, 34565), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 180
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 180, text: Span(34578, 34612), shown: Span(254, 255), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 180
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 180, text: Span(34612, 34646), shown: Span(255, 256), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 181
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 181, text: Span(34187, 34214), shown: Span(251, 252), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 182
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 182, text: Span(34646, 34733), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 184
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 184, text: Span(34733, 34794), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 185
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 185, text: Span(34794, 34860), shown: Span(256, 257), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 185
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 185, text: Span(34860, 34947), shown: Span(257, 258), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 176
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 176, text: Span(34947, 34993), shown: Span(195, 196), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 180
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 180, text: Span(34578, 34612), shown: Span(258, 259), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 180
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 180, text: Span(34612, 34646), shown: Span(259, 260), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 181
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 181, text: Span(34187, 34214), shown: Span(260, 261), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 185
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 185, text: Span(34794, 34860), shown: Span(261, 262), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 185
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 185, text: Span(34860, 34947), shown: Span(262, 263), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 188
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 188, text: Span(34993, 35034), shown: Span(263, 265), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 189
Demand { rule: 82, vuid: 8973, file: Span(25418, 25451), line: 189, text: Span(7684, 7718), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 189
Demand { rule: 82, vuid: 8973, file: Span(25418, 25451), line: 189, text: Span(34023, 34113), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 190
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 190, text: Span(34947, 34993), shown: Span(195, 196), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 191
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 191, text: Span(35047, 35094), shown: Span(265, 266), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 194
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 194, text: Span(35094, 35192), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 194
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 194, text: Span(35192, 35283), shown: Span(266, 267), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 194
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 194, text: Span(35283, 35374), shown: Span(267, 268), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 194
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 194, text: Span(35374, 35465), shown: Span(268, 269), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 196
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 196, text: Span(25324, 25372), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 196
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 196, text: Span(35465, 35506), shown: Span(266, 267), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 196
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 196, text: Span(35506, 35547), shown: Span(267, 268), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 196
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 196, text: Span(35547, 35588), shown: Span(268, 269), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 197
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 197, text: Span(35588, 35621), shown: Span(269, 270), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 197
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 197, text: Span(35621, 35654), shown: Span(270, 271), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 197
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 197, text: Span(35654, 35697), shown: Span(271, 272), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 199
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 199, text: Span(35697, 35738), shown: Span(272, 274), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 199
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 199, text: Span(35738, 35779), shown: Span(274, 276), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 199
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 199, text: Span(35779, 35827), shown: Span(276, 278), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 200
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 200, text: Span(35827, 35868), shown: Span(278, 280), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 200
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 200, text: Span(35868, 35917), shown: Span(274, 276), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 200
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 200, text: Span(35917, 35972), shown: Span(278, 280), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 200
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 200, text: Span(35972, 36020), shown: Span(280, 282), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 200
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 200, text: Span(36020, 36076), shown: Span(276, 278), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 200
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 200, text: Span(36076, 36138), shown: Span(280, 282), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 202
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 202, text: Span(36138, 36186), shown: Span(282, 284), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 202
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 202, text: Span(36186, 36242), shown: Span(282, 284), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 202
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 202, text: Span(36242, 36304), shown: Span(282, 284), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 203
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 203, text: Span(36304, 36356), shown: Span(272, 274), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 205
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 205, text: Span(25324, 25372), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 205
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 205, text: Span(36356, 36425), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 205
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 205, text: Span(33930, 33976), shown: Span(141, 142), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 205
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 205, text: Span(36425, 36492), shown: Span(142, 144), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 206
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 206, text: Span(36492, 36553), shown: Span(284, 285), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 206
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 206, text: Span(36553, 36612), shown: Span(285, 286), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 207
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 207, text: Span(36612, 36665), shown: Span(143, 145), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 208
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 208, text: Span(36671, 36720), shown: Span(286, 287), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 209
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 209, text: Span(36720, 36800), shown: Span(143, 145), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 210
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 210, text: Span(36800, 36889), shown: Span(143, 145), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 211
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 211, text: Span(36901, 36941), shown: Span(287, 288), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 212
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 212, text: Span(36941, 36993), shown: Span(288, 289), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 212
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 212, text: Span(36941, 36993), shown: Span(289, 291), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 217
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 217, text: Span(33930, 33976), shown: Span(141, 142), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 217
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 217, text: Span(36993, 37034), shown: Span(142, 144), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 218
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 218, text: Span(37034, 37066), shown: Span(291, 292), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 218
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 218, text: Span(37066, 37113), shown: Span(292, 294), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 221
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 221, text: Span(25324, 25372), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 221
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 221, text: Span(33930, 33976), shown: Span(141, 142), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 224
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 224, text: Span(37113, 37352), shown: Span(142, 144), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 226
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 226, text: Span(13689, 13728), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(37352, 37385), shown: Span(294, 295), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(37385, 37474), shown: Span(294, 295), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(37474, 37519), shown: Span(294, 295), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(37519, 37612), shown: Span(294, 295), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 228
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 228, text: Span(37625, 37685), shown: Span(295, 296), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 226
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 226, text: Span(37685, 37717), shown: Span(296, 297), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 226
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 226, text: Span(37717, 37749), shown: Span(297, 298), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(7684, 7718), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(34023, 34113), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(37749, 37795), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(37795, 37889), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 228
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 228, text: Span(37889, 37942), shown: Span(165, 166), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 226
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 226, text: Span(37942, 37974), shown: Span(298, 299), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(37978, 38009), shown: Span(299, 300), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(38009, 38096), shown: Span(299, 300), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(38096, 38139), shown: Span(299, 300), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 227
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 227, text: Span(38139, 38230), shown: Span(299, 300), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 228
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 228, text: Span(38241, 38299), shown: Span(300, 301), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 226
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 226, text: Span(38299, 38336), shown: Span(301, 302), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 232
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 232, text: Span(38336, 38391), shown: Span(302, 304), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 233
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 233, text: Span(38391, 38431), shown: Span(304, 305), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 233
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 233, text: Span(38452, 38500), shown: Span(305, 306), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 233
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 233, text: Span(38513, 38553), shown: Span(306, 307), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 235
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 235, text: Span(38553, 38642), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38662, 38703), shown: Span(307, 308), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38703, 38750), shown: Span(308, 309), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38750, 38792), shown: Span(309, 310), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38452, 38500), shown: Span(310, 311), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38792, 38814), shown: Span(311, 312), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38814, 38842), shown: Span(312, 313), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38842, 38864), shown: Span(313, 314), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38864, 38892), shown: Span(314, 315), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(34612, 34646), shown: Span(315, 316), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38391, 38431), shown: Span(316, 317), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 237
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 237, text: Span(38901, 38931), shown: Span(317, 318), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 237
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 237, text: Span(38931, 38960), shown: Span(318, 319), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 238
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 238, text: Span(38960, 39018), shown: Span(319, 321), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 239
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 239, text: Span(39018, 39209), shown: Span(321, 323), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(39228, 39268), shown: Span(323, 324), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(39268, 39314), shown: Span(324, 325), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38792, 38814), shown: Span(325, 326), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38814, 38842), shown: Span(326, 327), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38842, 38864), shown: Span(327, 328), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38864, 38892), shown: Span(328, 329), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(34612, 34646), shown: Span(329, 330), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 236
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 236, text: Span(38391, 38431), shown: Span(330, 331), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 237
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 237, text: Span(38901, 38931), shown: Span(331, 332), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 237
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 237, text: Span(38931, 38960), shown: Span(332, 333), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 238
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 238, text: Span(38960, 39018), shown: Span(333, 335), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 239
Demand { rule: 82, vuid: 0, file: Span(25418, 25451), line: 239, text: Span(39018, 39209), shown: Span(335, 337), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 244
Demand { rule: 58, vuid: 0, file: Span(25418, 25451), line: 244, text: Span(39314, 39370), shown: Span(196, 197), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 244
Demand { rule: 58, vuid: 0, file: Span(25418, 25451), line: 244, text: Span(39370, 39425), shown: Span(337, 338), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 244
Demand { rule: 58, vuid: 0, file: Span(25418, 25451), line: 244, text: Span(39425, 39478), shown: Span(338, 339), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 250
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 250, text: Span(39478, 39527), shown: Span(339, 341), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 253
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 253, text: Span(39527, 39569), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 255
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 255, text: Span(39569, 39609), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 257
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 257, text: Span(39617, 39660), shown: Span(341, 343), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 258
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 258, text: Span(39667, 39701), shown: Span(343, 344), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 258
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 258, text: Span(39667, 39701), shown: Span(344, 345), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 258
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 258, text: Span(39667, 39701), shown: Span(345, 346), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 258
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 258, text: Span(39667, 39701), shown: Span(346, 347), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 258
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 258, text: Span(39667, 39701), shown: Span(347, 348), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 262
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 262, text: Span(39701, 39768), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 262
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 262, text: Span(39768, 39841), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 263
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 263, text: Span(39841, 39876), shown: Span(348, 349), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 264
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 264, text: Span(39876, 39945), shown: Span(349, 351), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 265
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 265, text: Span(39945, 39984), shown: Span(348, 349), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 266
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 266, text: Span(39995, 40031), shown: Span(351, 352), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 266
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 266, text: Span(40031, 40083), shown: Span(351, 352), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 266
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 266, text: Span(40083, 40139), shown: Span(352, 354), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 267
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 267, text: Span(40154, 40276), shown: Span(354, 355), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 262
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 262, text: Span(40276, 40341), shown: Span(301, 302), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 262
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 262, text: Span(40341, 40412), shown: Span(301, 302), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 264
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 264, text: Span(40412, 40479), shown: Span(355, 357), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 267
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 267, text: Span(40154, 40276), shown: Span(357, 358), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 269
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 269, text: Span(40479, 40534), shown: Span(354, 355), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 270
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 270, text: Span(40553, 40633), shown: Span(358, 360), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 272
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 272, text: Span(40633, 40709), shown: Span(357, 358), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 274
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 274, text: Span(6172, 6201), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 275
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 275, text: Span(39841, 39876), shown: Span(348, 349), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 275
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 275, text: Span(39945, 39984), shown: Span(348, 349), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 276
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 276, text: Span(40709, 40739), shown: Span(360, 361), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 276
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 276, text: Span(40739, 40769), shown: Span(361, 362), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 276
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 276, text: Span(40769, 40812), shown: Span(362, 363), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 276
Demand { rule: 83, vuid: 0, file: Span(25418, 25451), line: 276, text: Span(40812, 40871), shown: Span(363, 365), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 282
Demand { rule: 46, vuid: 0, file: Span(25418, 25451), line: 282, text: Span(26921, 26969), shown: Span(365, 366), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 283
Demand { rule: 46, vuid: 6925, file: Span(25418, 25451), line: 283, text: Span(26969, 27027), shown: Span(366, 367), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 287
Demand { rule: 46, vuid: 0, file: Span(25418, 25451), line: 287, text: Span(26921, 26969), shown: Span(367, 368), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 288
Demand { rule: 46, vuid: 6925, file: Span(25418, 25451), line: 288, text: Span(26969, 27027), shown: Span(368, 369), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 292
Demand { rule: 47, vuid: 0, file: Span(25418, 25451), line: 292, text: Span(40878, 40982), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 300
Demand { rule: 48, vuid: 10129, file: Span(25418, 25451), line: 300, text: Span(40982, 41075), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 303
Demand { rule: 48, vuid: 10127, file: Span(25418, 25451), line: 303, text: Span(41075, 41168), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 306
Demand { rule: 48, vuid: 10128, file: Span(25418, 25451), line: 306, text: Span(41168, 41271), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 309
Demand { rule: 48, vuid: 10130, file: Span(25418, 25451), line: 309, text: Span(41271, 41362), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 312
Demand { rule: 48, vuid: 10131, file: Span(25418, 25451), line: 312, text: Span(41362, 41459), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 315
Demand { rule: 48, vuid: 10132, file: Span(25418, 25451), line: 315, text: Span(41459, 41555), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 318
Demand { rule: 48, vuid: 10133, file: Span(25418, 25451), line: 318, text: Span(41555, 41659), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 324
Demand { rule: 49, vuid: 0, file: Span(25418, 25451), line: 324, text: Span(41659, 41724), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/memory.spec", 325
Demand { rule: 49, vuid: 0, file: Span(25418, 25451), line: 325, text: Span(41724, 41789), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 5
Demand { rule: 74, vuid: 10865, file: Span(41798, 41834), line: 5, text: Span(41834, 41880), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 9
Demand { rule: 74, vuid: 10866, file: Span(41798, 41834), line: 9, text: Span(41880, 41986), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 5
Demand { rule: 74, vuid: 10865, file: Span(41798, 41834), line: 5, text: Span(41834, 41880), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 9
Demand { rule: 74, vuid: 10866, file: Span(41798, 41834), line: 9, text: Span(41880, 41986), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 5
Demand { rule: 74, vuid: 10865, file: Span(41798, 41834), line: 5, text: Span(41834, 41880), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 5
Demand { rule: 74, vuid: 10865, file: Span(41798, 41834), line: 5, text: Span(41834, 41880), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 9
Demand { rule: 74, vuid: 10866, file: Span(41798, 41834), line: 9, text: Span(41998, 42100), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 9
Demand { rule: 74, vuid: 10866, file: Span(41798, 41834), line: 9, text: Span(42100, 42204), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 11
Demand { rule: 74, vuid: 10867, file: Span(41798, 41834), line: 11, text: Span(42204, 42268), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 13
Demand { rule: 74, vuid: 10868, file: Span(41798, 41834), line: 13, text: Span(42268, 42332), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 15
Demand { rule: 74, vuid: 10869, file: Span(41798, 41834), line: 15, text: Span(42332, 42470), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 18
Demand { rule: 74, vuid: 10870, file: Span(41798, 41834), line: 18, text: Span(42470, 42614), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 19
Demand { rule: 74, vuid: 10871, file: Span(41798, 41834), line: 19, text: Span(42614, 42758), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 20
Demand { rule: 74, vuid: 10872, file: Span(41798, 41834), line: 20, text: Span(42758, 42864), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 21
Demand { rule: 74, vuid: 10873, file: Span(41798, 41834), line: 21, text: Span(42864, 42968), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 18
Demand { rule: 74, vuid: 10870, file: Span(41798, 41834), line: 18, text: Span(42470, 42614), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 19
Demand { rule: 74, vuid: 10871, file: Span(41798, 41834), line: 19, text: Span(42614, 42758), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 20
Demand { rule: 74, vuid: 10872, file: Span(41798, 41834), line: 20, text: Span(42758, 42864), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 21
Demand { rule: 74, vuid: 10873, file: Span(41798, 41834), line: 21, text: Span(42864, 42968), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 18
Demand { rule: 74, vuid: 10870, file: Span(41798, 41834), line: 18, text: Span(42968, 43104), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 18
Demand { rule: 74, vuid: 10870, file: Span(41798, 41834), line: 18, text: Span(43104, 43244), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 19
Demand { rule: 74, vuid: 10871, file: Span(41798, 41834), line: 19, text: Span(43244, 43380), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 19
Demand { rule: 74, vuid: 10871, file: Span(41798, 41834), line: 19, text: Span(43380, 43520), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 20
Demand { rule: 74, vuid: 10872, file: Span(41798, 41834), line: 20, text: Span(43520, 43618), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 20
Demand { rule: 74, vuid: 10872, file: Span(41798, 41834), line: 20, text: Span(43618, 43720), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 21
Demand { rule: 74, vuid: 10873, file: Span(41798, 41834), line: 21, text: Span(43720, 43816), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 21
Demand { rule: 74, vuid: 10873, file: Span(41798, 41834), line: 21, text: Span(43816, 43916), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 23
Demand { rule: 74, vuid: 13551, file: Span(41798, 41834), line: 23, text: Span(43916, 43963), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 23
Demand { rule: 74, vuid: 13551, file: Span(41798, 41834), line: 23, text: Span(43916, 43963), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 25
Demand { rule: 74, vuid: 4641, file: Span(41798, 41834), line: 25, text: Span(43963, 44101), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 25
Demand { rule: 74, vuid: 4641, file: Span(41798, 41834), line: 25, text: Span(43963, 44101), shown: Span(370, 371), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 25
Demand { rule: 74, vuid: 4641, file: Span(41798, 41834), line: 25, text: Span(44101, 44235), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 25
Demand { rule: 74, vuid: 4641, file: Span(41798, 41834), line: 25, text: Span(44235, 44371), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 27
Demand { rule: 74, vuid: 13556, file: Span(41798, 41834), line: 27, text: Span(44371, 44480), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 29
Demand { rule: 74, vuid: 13557, file: Span(41798, 41834), line: 29, text: Span(44480, 44589), shown: Span(369, 370), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 33
Demand { rule: 74, vuid: 10875, file: Span(41798, 41834), line: 33, text: Span(44589, 44651), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 34
Demand { rule: 74, vuid: 10876, file: Span(41798, 41834), line: 34, text: Span(44651, 44757), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 35
Demand { rule: 74, vuid: 10876, file: Span(41798, 41834), line: 35, text: Span(44757, 44840), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 37
Demand { rule: 74, vuid: 10877, file: Span(41798, 41834), line: 37, text: Span(44840, 44974), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 38
Demand { rule: 74, vuid: 10877, file: Span(41798, 41834), line: 38, text: Span(44974, 45112), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 39
Demand { rule: 74, vuid: 10877, file: Span(41798, 41834), line: 39, text: Span(45112, 45242), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 40
Demand { rule: 74, vuid: 10877, file: Span(41798, 41834), line: 40, text: Span(45242, 45374), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 41
Demand { rule: 74, vuid: 10878, file: Span(41798, 41834), line: 41, text: Span(45374, 45504), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 42
Demand { rule: 74, vuid: 10879, file: Span(41798, 41834), line: 42, text: Span(45504, 45628), shown: Span(371, 372), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 43
Demand { rule: 74, vuid: 10879, file: Span(41798, 41834), line: 43, text: Span(45628, 45795), shown: Span(372, 373), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 47
Demand { rule: 73, vuid: 4652, file: Span(41798, 41834), line: 47, text: Span(45795, 45875), shown: Span(373, 374), help: Span(0, 0) },
// "spec/spirv/signatures/semantics.spec", 48
Demand { rule: 73, vuid: 0, file: Span(41798, 41834), line: 48, text: Span(45875, 45966), shown: Span(373, 374), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 5
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 5, text: Span(45999, 46039), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 6
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 6, text: Span(46039, 46069), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 7
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 7, text: Span(46069, 46103), shown: Span(375, 376), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 8
Demand { rule: 60, vuid: 6671, file: Span(45966, 45999), line: 8, text: Span(46103, 46190), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 10
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 10, text: Span(46190, 46238), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 13
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 13, text: Span(46238, 46271), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 14
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 14, text: Span(46284, 46329), shown: Span(376, 377), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 14
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 14, text: Span(46329, 46395), shown: Span(377, 379), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 18
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 18, text: Span(46284, 46329), shown: Span(376, 377), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 20
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 20, text: Span(46039, 46069), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 22
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 22, text: Span(14251, 14285), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 22
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 22, text: Span(14285, 14325), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 22
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 22, text: Span(14325, 14374), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 24
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 24, text: Span(46395, 46447), shown: Span(379, 380), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 26
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 26, text: Span(46447, 46510), shown: Span(379, 380), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 28
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 28, text: Span(46510, 46564), shown: Span(379, 380), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 29
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 29, text: Span(46564, 46605), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 29
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 29, text: Span(46605, 46635), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 31
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 31, text: Span(46639, 46668), shown: Span(380, 381), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 32
Demand { rule: 60, vuid: 4777, file: Span(45966, 45999), line: 32, text: Span(46668, 46739), shown: Span(376, 377), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 34
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 34, text: Span(46739, 46775), shown: Span(381, 382), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 35
Demand { rule: 60, vuid: 4664, file: Span(45966, 45999), line: 35, text: Span(46775, 46829), shown: Span(382, 383), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 37
Demand { rule: 60, vuid: 4777, file: Span(45966, 45999), line: 37, text: Span(46829, 46886), shown: Span(376, 377), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 36
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 36, text: Span(46886, 46917), shown: Span(383, 384), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 36
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 36, text: Span(46917, 46955), shown: Span(384, 385), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 36
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 36, text: Span(46955, 46992), shown: Span(384, 385), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 39
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 39, text: Span(46992, 47025), shown: Span(376, 377), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 41
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 41, text: Span(47025, 47084), shown: Span(376, 377), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 41
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 41, text: Span(47084, 47122), shown: Span(376, 377), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 43
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 43, text: Span(47122, 47175), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 43
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 43, text: Span(47175, 47216), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 45
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 45, text: Span(46190, 46238), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 48
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 48, text: Span(47216, 47270), shown: Span(385, 386), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 48
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 48, text: Span(47270, 47322), shown: Span(386, 387), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 50
Demand { rule: 60, vuid: 4780, file: Span(45966, 45999), line: 50, text: Span(47322, 47388), shown: Span(385, 386), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 52
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 52, text: Span(47388, 47476), shown: Span(385, 386), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 53
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 53, text: Span(47476, 47570), shown: Span(385, 386), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 55
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 55, text: Span(47322, 47364), shown: Span(385, 386), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 57
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 57, text: Span(47570, 47612), shown: Span(385, 386), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 59
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 59, text: Span(47612, 47679), shown: Span(387, 389), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 61
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 61, text: Span(47679, 47800), shown: Span(387, 389), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 61
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 61, text: Span(47800, 47919), shown: Span(389, 391), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 64
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 64, text: Span(47919, 48009), shown: Span(379, 380), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 65
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 65, text: Span(48009, 48131), shown: Span(391, 393), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 67
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 67, text: Span(48009, 48091), shown: Span(391, 393), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 69
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 69, text: Span(48131, 48210), shown: Span(391, 393), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 76
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 76, text: Span(48210, 48242), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 76
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 76, text: Span(48242, 48292), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 78
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 78, text: Span(2164, 2203), shown: Span(34, 35), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 79
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 79, text: Span(48292, 48315), shown: Span(393, 394), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 79
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 79, text: Span(48315, 48349), shown: Span(394, 395), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 81
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 81, text: Span(48349, 48394), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 82
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 82, text: Span(48394, 48422), shown: Span(395, 396), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 82
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 82, text: Span(46510, 46564), shown: Span(379, 380), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 83
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 83, text: Span(48422, 48446), shown: Span(396, 397), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 83
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 83, text: Span(48446, 48473), shown: Span(397, 398), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 82
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 82, text: Span(48394, 48422), shown: Span(398, 399), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 82
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 82, text: Span(46510, 46564), shown: Span(399, 400), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 83
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 83, text: Span(48422, 48446), shown: Span(400, 401), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 83
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 83, text: Span(48446, 48473), shown: Span(401, 402), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 85
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 85, text: Span(48473, 48518), shown: Span(402, 404), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 88
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 88, text: Span(48518, 48587), shown: Span(203, 204), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 89
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 89, text: Span(48587, 48643), shown: Span(404, 405), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 89
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 89, text: Span(48587, 48643), shown: Span(405, 406), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 91
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 91, text: Span(48643, 48724), shown: Span(379, 380), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 92
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 92, text: Span(48724, 48837), shown: Span(391, 393), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 93
Demand { rule: 60, vuid: 4658, file: Span(45966, 45999), line: 93, text: Span(48837, 48914), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 95
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 95, text: Span(48914, 49001), shown: Span(406, 408), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 96
Demand { rule: 60, vuid: 11416, file: Span(45966, 45999), line: 96, text: Span(49001, 49083), shown: Span(71, 72), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 99
Demand { rule: 60, vuid: 10697, file: Span(45966, 45999), line: 99, text: Span(49083, 49122), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 102
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 102, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 103
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 103, text: Span(49137, 49179), shown: Span(408, 409), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 105
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 105, text: Span(6172, 6201), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 107
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 107, text: Span(49179, 49228), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 109
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 109, text: Span(49228, 49270), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 111
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 111, text: Span(49270, 49295), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 113
Demand { rule: 60, vuid: 4659, file: Span(45966, 45999), line: 113, text: Span(49295, 49349), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 115
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 115, text: Span(49349, 49400), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 118
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 118, text: Span(49400, 49435), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 118
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 118, text: Span(49435, 49460), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 120
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 120, text: Span(47122, 47175), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 122
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 122, text: Span(49460, 49571), shown: Span(409, 411), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 123
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 123, text: Span(49571, 49680), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 124
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 124, text: Span(49680, 49800), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 126
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 126, text: Span(49800, 49901), shown: Span(411, 413), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 131
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 131, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 132
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 132, text: Span(49914, 49948), shown: Span(413, 414), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 134
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 134, text: Span(23274, 23329), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 135
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 135, text: Span(49948, 50002), shown: Span(414, 415), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 136
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 136, text: Span(50002, 50134), shown: Span(415, 417), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 138
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 138, text: Span(17191, 17224), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 140
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 140, text: Span(5688, 5723), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 142
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 142, text: Span(50134, 50167), shown: Span(417, 418), help: Span(0, 0) },
// "spec/spirv/signatures/images.spec", 142
Demand { rule: 60, vuid: 0, file: Span(45966, 45999), line: 142, text: Span(50134, 50167), shown: Span(418, 419), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 5
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 5, text: Span(50208, 50266), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 7
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 7, text: Span(50280, 50348), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 8
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 8, text: Span(50348, 50409), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 10
Demand { rule: 61, vuid: 4965, file: Span(50167, 50208), line: 10, text: Span(50409, 50469), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 12
Demand { rule: 61, vuid: 4965, file: Span(50167, 50208), line: 12, text: Span(50469, 50531), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 7
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 7, text: Span(50280, 50348), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 8
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 8, text: Span(50348, 50409), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 7
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 7, text: Span(50280, 50348), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 8
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 8, text: Span(50348, 50409), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 15
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 15, text: Span(50531, 50612), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 16
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 16, text: Span(50612, 50702), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 20
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 20, text: Span(50702, 50737), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 20
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 20, text: Span(50702, 50737), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 20
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 20, text: Span(50702, 50737), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 22
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 22, text: Span(50737, 50830), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 24
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 24, text: Span(50830, 50864), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 24
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 24, text: Span(50830, 50864), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 24
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 24, text: Span(50830, 50864), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 26
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 26, text: Span(50864, 50948), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 28
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 28, text: Span(50948, 50983), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 28
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 28, text: Span(50948, 50983), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 28
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 28, text: Span(50948, 50983), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 30
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 30, text: Span(50983, 51049), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 32
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 32, text: Span(51049, 51092), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 32
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 32, text: Span(51049, 51092), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 34
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 34, text: Span(51092, 51154), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 34
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 34, text: Span(51092, 51154), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 34
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 34, text: Span(51092, 51154), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 36
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 36, text: Span(51154, 51203), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 36
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 36, text: Span(51154, 51203), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 36
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 36, text: Span(51154, 51203), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 38
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 38, text: Span(51203, 51250), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 38
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 38, text: Span(51203, 51250), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 38
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 38, text: Span(51203, 51250), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 41
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 41, text: Span(51250, 51348), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 42
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 42, text: Span(51348, 51433), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 43
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 43, text: Span(51433, 51508), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 44
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 44, text: Span(51508, 51571), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 45
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 45, text: Span(51571, 51676), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 46
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 46, text: Span(51676, 51792), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 47
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 47, text: Span(51792, 51895), shown: Span(374, 375), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 48
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 48, text: Span(51895, 51924), shown: Span(422, 423), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 48
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 48, text: Span(51924, 51955), shown: Span(423, 424), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 49
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 49, text: Span(51955, 52001), shown: Span(424, 425), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 49
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 49, text: Span(52001, 52079), shown: Span(425, 427), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 50
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 50, text: Span(52079, 52134), shown: Span(427, 428), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 50
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 50, text: Span(52134, 52219), shown: Span(428, 430), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 50
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 50, text: Span(52219, 52269), shown: Span(430, 431), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 50
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 50, text: Span(52269, 52349), shown: Span(431, 433), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 51
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 51, text: Span(52349, 52386), shown: Span(433, 434), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 51
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 51, text: Span(52386, 52424), shown: Span(433, 434), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 51
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 51, text: Span(52424, 52506), shown: Span(433, 434), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 52
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 52, text: Span(52506, 52538), shown: Span(434, 435), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 52
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 52, text: Span(52538, 52571), shown: Span(435, 436), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 53
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 53, text: Span(52571, 52604), shown: Span(436, 437), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 41
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 41, text: Span(51250, 51348), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 42
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 42, text: Span(51348, 51433), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 43
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 43, text: Span(51433, 51508), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 44
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 44, text: Span(51508, 51571), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 45
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 45, text: Span(51571, 51676), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 41
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 41, text: Span(51250, 51348), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 42
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 42, text: Span(51348, 51433), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 43
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 43, text: Span(51433, 51508), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 44
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 44, text: Span(51508, 51571), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 45
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 45, text: Span(51571, 51676), shown: Span(421, 422), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 55
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 55, text: Span(52604, 52632), shown: Span(437, 438), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 57
Demand { rule: 61, vuid: 0, file: Span(50167, 50208), line: 57, text: Span(52632, 52662), shown: Span(437, 438), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 59
Demand { rule: 61, vuid: 10213, file: Span(50167, 50208), line: 59, text: Span(52662, 52700), shown: Span(0, 0), help: Span(52700, 52786) },
// "spec/spirv/signatures/image-operands.spec", 64
Demand { rule: 52, vuid: 4865, file: Span(50167, 50208), line: 64, text: Span(52786, 52862), shown: Span(419, 420), help: Span(0, 0) },
// "spec/spirv/signatures/image-operands.spec", 64
Demand { rule: 52, vuid: 4865, file: Span(50167, 50208), line: 64, text: Span(52786, 52862), shown: Span(420, 421), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 5
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 5, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 5
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 5, text: Span(27409, 27438), shown: Span(201, 202), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 7
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 7, text: Span(52897, 52982), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 8
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 8, text: Span(33445, 33485), shown: Span(438, 440), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 10
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 10, text: Span(52982, 53025), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 11
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 11, text: Span(53025, 53061), shown: Span(440, 442), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 13
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 13, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 14
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 14, text: Span(53025, 53061), shown: Span(440, 442), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 16
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 16, text: Span(53061, 53094), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 16
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 16, text: Span(53099, 53129), shown: Span(442, 443), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 17
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 17, text: Span(53140, 53178), shown: Span(443, 444), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 17
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 17, text: Span(53178, 53248), shown: Span(443, 444), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 17
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 17, text: Span(53248, 53326), shown: Span(443, 444), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 18
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 18, text: Span(53326, 53391), shown: Span(444, 445), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 18
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 18, text: Span(53391, 53474), shown: Span(445, 447), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 18
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 18, text: Span(53474, 53544), shown: Span(445, 447), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 20
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 20, text: Span(53556, 53633), shown: Span(447, 448), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 20
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 20, text: Span(53556, 53633), shown: Span(448, 449), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 23
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 23, text: Span(53643, 53680), shown: Span(449, 450), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 24
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 24, text: Span(53691, 53729), shown: Span(450, 451), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 24
Demand { rule: 75, vuid: 0, file: Span(52862, 52897), line: 24, text: Span(53729, 53785), shown: Span(450, 451), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 29
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 29, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 29
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 29, text: Span(27409, 27438), shown: Span(201, 202), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 31
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 31, text: Span(53785, 53890), shown: Span(438, 439), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 34
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 34, text: Span(53890, 53998), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 35
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 35, text: Span(33445, 33485), shown: Span(438, 440), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 36
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 36, text: Span(54008, 54048), shown: Span(451, 452), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 38
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 38, text: Span(54048, 54117), shown: Span(452, 453), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 40
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 40, text: Span(54126, 54156), shown: Span(453, 454), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 42
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 42, text: Span(54168, 54210), shown: Span(454, 455), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 42
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 42, text: Span(54210, 54243), shown: Span(455, 456), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 42
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 42, text: Span(54243, 54304), shown: Span(456, 457), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 44
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 44, text: Span(54304, 54365), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 45
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 45, text: Span(27409, 27438), shown: Span(201, 202), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 47
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 47, text: Span(13532, 13570), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 49
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 49, text: Span(54365, 54423), shown: Span(438, 439), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 50
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 50, text: Span(54423, 54458), shown: Span(190, 191), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 49
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 49, text: Span(54365, 54423), shown: Span(457, 458), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 51
Demand { rule: 77, vuid: 4685, file: Span(52862, 52897), line: 51, text: Span(54467, 54549), shown: Span(458, 459), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 53
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 53, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 55
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 55, text: Span(52982, 53025), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 57
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 57, text: Span(8045, 8090), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 59
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 59, text: Span(13820, 13875), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 61
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 61, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 64
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 64, text: Span(33445, 33485), shown: Span(459, 461), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 65
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 65, text: Span(54549, 54596), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 67
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 67, text: Span(54596, 54746), shown: Span(461, 462), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 68
Demand { rule: 77, vuid: 0, file: Span(52862, 52897), line: 68, text: Span(54746, 54792), shown: Span(461, 462), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 72
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 72, text: Span(5688, 5723), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 74
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 74, text: Span(54792, 54829), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 76
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 76, text: Span(54833, 54861), shown: Span(462, 463), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 77
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 77, text: Span(7684, 7718), shown: Span(232, 233), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 77
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 77, text: Span(22451, 22497), shown: Span(232, 233), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54872, 54910), shown: Span(463, 464), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54926, 54969), shown: Span(464, 465), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 77
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 77, text: Span(7684, 7718), shown: Span(465, 466), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 77
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 77, text: Span(22451, 22497), shown: Span(465, 466), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 78
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 78, text: Span(54979, 55018), shown: Span(466, 467), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(25275, 25307), shown: Span(190, 191), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54872, 54910), shown: Span(467, 468), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54926, 54969), shown: Span(468, 469), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(55029, 55067), shown: Span(469, 470), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 78
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 78, text: Span(54979, 55018), shown: Span(470, 471), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54872, 54910), shown: Span(471, 472), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54926, 54969), shown: Span(472, 473), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 76
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 76, text: Span(54833, 54861), shown: Span(473, 474), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(55029, 55067), shown: Span(474, 475), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54872, 54910), shown: Span(475, 476), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 79
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 79, text: Span(54926, 54969), shown: Span(476, 477), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 78
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 78, text: Span(54979, 55018), shown: Span(477, 478), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 81
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 81, text: Span(55067, 55114), shown: Span(462, 463), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 81
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 81, text: Span(55067, 55114), shown: Span(473, 474), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 83
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 83, text: Span(55114, 55162), shown: Span(462, 463), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 83
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 83, text: Span(55114, 55162), shown: Span(473, 474), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 85
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 85, text: Span(55162, 55222), shown: Span(462, 463), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 87
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 87, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 89
Demand { rule: 76, vuid: 0, file: Span(52862, 52897), line: 89, text: Span(5649, 5681), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 93
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 93, text: Span(55228, 55255), shown: Span(478, 479), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 93
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 93, text: Span(55255, 55282), shown: Span(479, 480), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 95
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 95, text: Span(55295, 55344), shown: Span(480, 481), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 95
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 95, text: Span(55357, 55406), shown: Span(481, 482), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 95
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 95, text: Span(55419, 55468), shown: Span(482, 483), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 96
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 96, text: Span(55475, 55510), shown: Span(483, 484), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 96
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 96, text: Span(55510, 55572), shown: Span(484, 485), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 95
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 95, text: Span(55584, 55632), shown: Span(485, 486), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 95
Demand { rule: 71, vuid: 0, file: Span(52862, 52897), line: 95, text: Span(55647, 55698), shown: Span(486, 487), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 100
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 100, text: Span(55698, 55747), shown: Span(487, 488), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 101
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 101, text: Span(55756, 55792), shown: Span(488, 489), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 101
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 101, text: Span(55801, 55837), shown: Span(489, 490), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 101
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 101, text: Span(55847, 55884), shown: Span(490, 491), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 101
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 101, text: Span(55894, 55931), shown: Span(491, 492), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 101
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 101, text: Span(55941, 55978), shown: Span(492, 493), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 102
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 102, text: Span(55988, 56046), shown: Span(493, 494), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 102
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 102, text: Span(56059, 56120), shown: Span(494, 495), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 103
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 103, text: Span(56128, 56161), shown: Span(495, 496), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 103
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 103, text: Span(56169, 56202), shown: Span(496, 497), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 104
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 104, text: Span(56202, 56242), shown: Span(497, 498), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 106
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 106, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 107
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 107, text: Span(56245, 56273), shown: Span(498, 499), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 108
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 108, text: Span(56281, 56325), shown: Span(499, 500), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 110
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 110, text: Span(56334, 56379), shown: Span(500, 501), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 111
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 111, text: Span(56392, 56433), shown: Span(501, 502), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 111
Demand { rule: 79, vuid: 0, file: Span(52862, 52897), line: 111, text: Span(56433, 56520), shown: Span(502, 503), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 115
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 115, text: Span(56520, 56614), shown: Span(503, 504), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 115
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 115, text: Span(56614, 56670), shown: Span(504, 505), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 117
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 117, text: Span(55698, 55747), shown: Span(505, 506), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 118
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 118, text: Span(55756, 55792), shown: Span(506, 507), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 118
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 118, text: Span(55801, 55837), shown: Span(507, 508), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 119
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 119, text: Span(55988, 56046), shown: Span(508, 509), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 119
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 119, text: Span(56059, 56120), shown: Span(509, 510), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 120
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 120, text: Span(56679, 56713), shown: Span(510, 511), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 120
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 120, text: Span(56722, 56756), shown: Span(511, 512), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 120
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 120, text: Span(56761, 56791), shown: Span(512, 513), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 116
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 116, text: Span(56803, 56842), shown: Span(513, 514), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 116
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 116, text: Span(56842, 56875), shown: Span(514, 515), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 122
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 122, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 124
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 124, text: Span(17191, 17224), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 126
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 126, text: Span(5688, 5723), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 128
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 128, text: Span(56875, 56931), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 130
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 130, text: Span(56931, 56987), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 132
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 132, text: Span(56987, 57050), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 134
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 134, text: Span(6119, 6152), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 134
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 134, text: Span(57050, 57084), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 134
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 134, text: Span(57084, 57153), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 136
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 136, text: Span(6119, 6152), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 136
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 136, text: Span(57050, 57084), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 136
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 136, text: Span(57084, 57130), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 138
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 138, text: Span(6119, 6152), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 138
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 138, text: Span(57153, 57187), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 138
Demand { rule: 80, vuid: 0, file: Span(52862, 52897), line: 138, text: Span(57187, 57263), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 142
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 142, text: Span(57273, 57334), shown: Span(515, 516), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 144
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 144, text: Span(57334, 57396), shown: Span(515, 516), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 146
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 146, text: Span(57418, 57484), shown: Span(516, 517), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(55756, 55792), shown: Span(506, 507), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(57492, 57536), shown: Span(517, 518), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(57536, 57582), shown: Span(518, 519), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(57599, 57652), shown: Span(519, 520), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(57669, 57722), shown: Span(520, 521), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(57722, 57776), shown: Span(521, 522), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(57776, 57833), shown: Span(522, 523), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(57833, 57863), shown: Span(523, 524), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(57863, 57893), shown: Span(524, 525), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(57893, 57922), shown: Span(525, 526), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 151
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 151, text: Span(56202, 56242), shown: Span(526, 527), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 151
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 151, text: Span(56202, 56242), shown: Span(527, 528), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(57933, 57971), shown: Span(528, 529), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(57983, 58022), shown: Span(529, 530), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58036, 58077), shown: Span(530, 531), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(56281, 56325), shown: Span(531, 532), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(57599, 57652), shown: Span(532, 533), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(57669, 57722), shown: Span(533, 534), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(57722, 57776), shown: Span(534, 535), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(57776, 57833), shown: Span(535, 536), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(57833, 57863), shown: Span(536, 537), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(57863, 57893), shown: Span(537, 538), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(56334, 56379), shown: Span(538, 539), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(57722, 57776), shown: Span(539, 540), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(57776, 57833), shown: Span(540, 541), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(57833, 57863), shown: Span(541, 542), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(57863, 57893), shown: Span(542, 543), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 151
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 151, text: Span(56202, 56242), shown: Span(543, 544), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58081, 58112), shown: Span(544, 545), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58112, 58143), shown: Span(545, 546), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 152
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 152, text: Span(58143, 58182), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58081, 58112), shown: Span(546, 547), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58112, 58143), shown: Span(547, 548), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(56281, 56325), shown: Span(548, 549), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(55756, 55792), shown: Span(488, 489), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(57536, 57582), shown: Span(549, 550), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(55988, 56046), shown: Span(550, 551), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(56059, 56120), shown: Span(551, 552), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(56128, 56161), shown: Span(552, 553), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(56169, 56202), shown: Span(553, 554), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(58194, 58231), shown: Span(554, 555), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58081, 58112), shown: Span(555, 556), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58112, 58143), shown: Span(556, 557), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58081, 58112), shown: Span(557, 558), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58112, 58143), shown: Span(558, 559), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(58231, 58276), shown: Span(507, 508), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(58276, 58322), shown: Span(559, 560), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 148
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 148, text: Span(58322, 58368), shown: Span(560, 561), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(55988, 56046), shown: Span(561, 562), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 149
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 149, text: Span(56059, 56120), shown: Span(562, 563), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(56128, 56161), shown: Span(563, 564), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(56169, 56202), shown: Span(564, 565), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58081, 58112), shown: Span(565, 566), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 147
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 147, text: Span(58112, 58143), shown: Span(566, 567), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 150
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 150, text: Span(58194, 58231), shown: Span(567, 568), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 154
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 154, text: Span(58389, 58438), shown: Span(568, 569), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 154
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 154, text: Span(58438, 58536), shown: Span(569, 570), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 154
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 154, text: Span(58389, 58438), shown: Span(570, 571), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 154
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 154, text: Span(58438, 58536), shown: Span(571, 572), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 155
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 155, text: Span(58552, 58604), shown: Span(572, 573), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 157
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 157, text: Span(58604, 58656), shown: Span(573, 574), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 159
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 159, text: Span(58656, 58704), shown: Span(574, 575), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 159
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 159, text: Span(58704, 58776), shown: Span(575, 576), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 161
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 161, text: Span(58785, 58845), shown: Span(576, 577), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 161
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 161, text: Span(58845, 58892), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 162
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 162, text: Span(58892, 58935), shown: Span(577, 578), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 163
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 163, text: Span(58389, 58438), shown: Span(578, 579), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 163
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 163, text: Span(58935, 59009), shown: Span(579, 580), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 162
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 162, text: Span(58892, 58935), shown: Span(580, 581), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 163
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 163, text: Span(58656, 58704), shown: Span(574, 575), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 163
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 163, text: Span(59009, 59082), shown: Span(575, 576), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 165
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 165, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 167
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 167, text: Span(33872, 33930), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 170
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 170, text: Span(5688, 5723), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 172
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 172, text: Span(17191, 17224), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 174
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 174, text: Span(56987, 57050), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 176
Demand { rule: 81, vuid: 0, file: Span(52862, 52897), line: 176, text: Span(56875, 56931), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 180
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 180, text: Span(59082, 59140), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 182
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 182, text: Span(5387, 5415), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 184
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 184, text: Span(27409, 27438), shown: Span(581, 582), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 186
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 186, text: Span(33445, 33485), shown: Span(582, 584), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 187
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 187, text: Span(23943, 23969), shown: Span(187, 188), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 189
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 189, text: Span(59140, 59182), shown: Span(584, 585), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 191
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 191, text: Span(5688, 5723), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 193
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 193, text: Span(22451, 22497), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 195
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 195, text: Span(59182, 59207), shown: Span(585, 586), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 197
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 197, text: Span(59207, 59246), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 199
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 199, text: Span(59246, 59279), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 201
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 201, text: Span(59279, 59315), shown: Span(586, 587), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 202
Demand { rule: 53, vuid: 0, file: Span(52862, 52897), line: 202, text: Span(59321, 59354), shown: Span(587, 588), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 206
Demand { rule: 54, vuid: 0, file: Span(52862, 52897), line: 206, text: Span(59363, 59450), shown: Span(588, 589), help: Span(0, 0) },
// "spec/spirv/signatures/parallel.spec", 208
Demand { rule: 54, vuid: 0, file: Span(52862, 52897), line: 208, text: Span(59450, 59558), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 11
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 11, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 12
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 12, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 12
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 12, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 12
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 12, text: Span(8121, 8166), shown: Span(116, 118), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 14
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 14, text: Span(59593, 59688), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 15
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 15, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 15
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 15, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 17
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 17, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 18
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 18, text: Span(14162, 14210), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 18
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 18, text: Span(14009, 14075), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 18
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 18, text: Span(14162, 14210), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 18
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 18, text: Span(14009, 14075), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 18
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 18, text: Span(14162, 14210), shown: Span(116, 117), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 18
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 18, text: Span(14009, 14075), shown: Span(116, 118), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 20
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 20, text: Span(59688, 59726), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 22
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 22, text: Span(59726, 59754), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 24
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 24, text: Span(13370, 13402), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 25
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 25, text: Span(59754, 59781), shown: Span(589, 590), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 25
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 25, text: Span(59781, 59833), shown: Span(589, 590), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 25
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 25, text: Span(59833, 59889), shown: Span(590, 592), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 27
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 27, text: Span(24787, 24821), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 27
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 27, text: Span(59889, 59955), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 28
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 28, text: Span(53025, 53061), shown: Span(590, 592), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 30
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 30, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 31
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 31, text: Span(53025, 53061), shown: Span(590, 592), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 33
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 33, text: Span(59960, 60018), shown: Span(592, 594), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 35
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 35, text: Span(60026, 60121), shown: Span(594, 596), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 35
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 35, text: Span(60121, 60334), shown: Span(594, 595), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 38
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 38, text: Span(60334, 60380), shown: Span(594, 595), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 38
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 38, text: Span(60380, 60455), shown: Span(594, 596), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 40
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 40, text: Span(60455, 60491), shown: Span(596, 598), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 41
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 41, text: Span(60491, 60518), shown: Span(598, 599), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 43
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 43, text: Span(14251, 14285), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 43
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 43, text: Span(14285, 14325), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 43
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 43, text: Span(60518, 60587), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 44
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 44, text: Span(60587, 60631), shown: Span(590, 592), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 46
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 46, text: Span(14391, 14461), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 48
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 48, text: Span(60631, 60747), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 48
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 48, text: Span(60747, 60962), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 51
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 51, text: Span(5688, 5723), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 53
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 53, text: Span(60962, 61020), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 55
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 55, text: Span(61020, 61078), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 57
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 57, text: Span(61078, 61111), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 58
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 58, text: Span(61111, 61171), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 60
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 60, text: Span(61171, 61227), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 62
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 62, text: Span(56931, 56987), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 64
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 64, text: Span(61111, 61148), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 66
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 66, text: Span(33872, 33930), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 67
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 67, text: Span(61227, 61262), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 69
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 69, text: Span(13370, 13402), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 70
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 70, text: Span(61262, 61307), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 70
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 70, text: Span(61307, 61372), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 70
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 70, text: Span(61372, 61446), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 70
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 70, text: Span(61262, 61307), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 70
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 70, text: Span(61307, 61372), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 70
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 70, text: Span(61372, 61446), shown: Span(599, 601), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 72
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 72, text: Span(61446, 61501), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 73
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 73, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 73
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 73, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 75
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 75, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 75
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 75, text: Span(23696, 23770), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 75
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 75, text: Span(61501, 61558), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 76
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 76, text: Span(50134, 50167), shown: Span(417, 418), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 77
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 77, text: Span(61558, 61611), shown: Span(165, 166), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 77
Demand { rule: 85, vuid: 0, file: Span(59558, 59593), line: 77, text: Span(61611, 61683), shown: Span(165, 166), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 84
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 84, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 84
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 84, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 85
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 85, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 85
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 85, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 85
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 85, text: Span(8121, 8166), shown: Span(116, 118), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 87
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 87, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 87
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 87, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 88
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 88, text: Span(53025, 53061), shown: Span(590, 592), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 90
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 90, text: Span(61735, 61821), shown: Span(601, 602), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 90
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 90, text: Span(61821, 61920), shown: Span(602, 604), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 92
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 92, text: Span(61920, 61956), shown: Span(604, 606), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 94
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 94, text: Span(61956, 62039), shown: Span(606, 607), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 94
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 94, text: Span(62039, 62238), shown: Span(607, 609), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 94
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 94, text: Span(62243, 62328), shown: Span(609, 610), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 94
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 94, text: Span(62328, 62533), shown: Span(610, 612), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 94
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 94, text: Span(62536, 62619), shown: Span(612, 613), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 94
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 94, text: Span(62619, 62818), shown: Span(613, 615), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 96
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 96, text: Span(60141, 60193), shown: Span(594, 595), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 96
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 96, text: Span(60380, 60455), shown: Span(594, 596), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 98
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 98, text: Span(60768, 60820), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 98
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 98, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 99
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 99, text: Span(62818, 62860), shown: Span(589, 590), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 99
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 99, text: Span(62860, 62928), shown: Span(590, 592), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 101
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 101, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 101
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 101, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 102
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 102, text: Span(14162, 14210), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 102
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 102, text: Span(14009, 14075), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 104
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 104, text: Span(14075, 14121), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 104
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 104, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 105
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 105, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 105
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 105, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 105
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 105, text: Span(8121, 8166), shown: Span(116, 118), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 107
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 107, text: Span(59688, 59726), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 109
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 109, text: Span(62928, 63052), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 109
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 109, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 110
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 110, text: Span(63056, 63127), shown: Span(615, 617), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 111
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 111, text: Span(63127, 63174), shown: Span(615, 617), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 113
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 113, text: Span(63174, 63208), shown: Span(617, 619), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 115
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 115, text: Span(63208, 63303), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 116
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 116, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 116
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 116, text: Span(8121, 8166), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 118
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 118, text: Span(13370, 13402), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(61262, 61307), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(63303, 63359), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(61307, 61372), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(63359, 63401), shown: Span(92, 93), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(61262, 61307), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(63303, 63359), shown: Span(94, 95), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(61307, 61372), shown: Span(94, 96), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 119
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 119, text: Span(63359, 63401), shown: Span(599, 601), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 121
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 121, text: Span(13439, 13488), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 121
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 121, text: Span(63401, 63455), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 122
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 122, text: Span(8121, 8166), shown: Span(92, 94), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 124
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 124, text: Span(63455, 63535), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 124
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 124, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 125
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 125, text: Span(63535, 63571), shown: Span(275, 277), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 125
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 125, text: Span(63571, 63607), shown: Span(279, 281), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 127
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 127, text: Span(63607, 63643), shown: Span(619, 621), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 129
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 129, text: Span(63643, 63682), shown: Span(268, 269), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 129
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 129, text: Span(63682, 63739), shown: Span(619, 621), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 131
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 131, text: Span(63739, 63799), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 131
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 131, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 131
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 131, text: Span(63799, 63844), shown: Span(621, 623), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 132
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 132, text: Span(63844, 63942), shown: Span(623, 624), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 132
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 132, text: Span(63942, 64006), shown: Span(624, 626), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 134
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 134, text: Span(64006, 64062), shown: Span(626, 627), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 134
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 134, text: Span(64062, 64110), shown: Span(626, 627), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 135
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 135, text: Span(64110, 64191), shown: Span(627, 628), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 135
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 135, text: Span(64191, 64251), shown: Span(628, 630), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 137
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 137, text: Span(13370, 13402), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 139
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 139, text: Span(15037, 15076), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 139
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 139, text: Span(61683, 61735), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 139
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 139, text: Span(63799, 63844), shown: Span(621, 623), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 141
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 141, text: Span(63844, 63942), shown: Span(623, 624), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 141
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 141, text: Span(64251, 64332), shown: Span(623, 624), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 143
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 143, text: Span(64110, 64191), shown: Span(627, 628), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 143
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 143, text: Span(64251, 64332), shown: Span(627, 628), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 145
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 145, text: Span(64332, 64379), shown: Span(626, 627), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 147
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 147, text: Span(64379, 64440), shown: Span(626, 627), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 147
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 147, text: Span(64062, 64110), shown: Span(626, 627), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 149
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 149, text: Span(64440, 64497), shown: Span(630, 631), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 149
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 149, text: Span(64440, 64497), shown: Span(165, 166), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 149
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 149, text: Span(64497, 64560), shown: Span(631, 632), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 151
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 151, text: Span(64560, 64592), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 153
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 153, text: Span(63739, 63799), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 153
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 153, text: Span(64592, 64647), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 154
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 154, text: Span(64647, 64685), shown: Span(589, 590), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 154
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 154, text: Span(64685, 64733), shown: Span(589, 590), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 154
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 154, text: Span(64733, 64799), shown: Span(590, 592), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 156
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 156, text: Span(64811, 64851), shown: Span(632, 633), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 156
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 156, text: Span(64851, 64919), shown: Span(633, 635), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 155
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 155, text: Span(64919, 64948), shown: Span(635, 637), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 156
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 156, text: Span(64811, 64851), shown: Span(637, 638), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 156
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 156, text: Span(64851, 64919), shown: Span(638, 640), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 158
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 158, text: Span(5688, 5723), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 159
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 159, text: Span(64948, 65192), shown: Span(640, 641), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 160
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 160, text: Span(65192, 65419), shown: Span(640, 641), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 162
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 162, text: Span(65419, 65472), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 162
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 162, text: Span(34113, 34187), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 162
Demand { rule: 86, vuid: 0, file: Span(59558, 59593), line: 162, text: Span(65472, 65543), shown: Span(89, 90), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 169
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 169, text: Span(65543, 65578), shown: Span(641, 642), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(65578, 65608), shown: Span(642, 643), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(65620, 65658), shown: Span(643, 644), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 169
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 169, text: Span(65543, 65578), shown: Span(644, 645), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 176
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 176, text: Span(65683, 65741), shown: Span(645, 646), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 175
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 175, text: Span(65741, 65794), shown: Span(646, 647), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(65578, 65608), shown: Span(647, 648), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 169
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 169, text: Span(65543, 65578), shown: Span(648, 649), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 172
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 172, text: Span(65804, 65846), shown: Span(649, 650), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 172
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 172, text: Span(65846, 65885), shown: Span(650, 651), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 173
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 173, text: Span(65899, 65949), shown: Span(651, 652), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 174
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 174, text: Span(65959, 66002), shown: Span(652, 653), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(151, 181), shown: Span(3, 4), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(66002, 66032), shown: Span(653, 654), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66032, 66078), shown: Span(654, 655), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66091, 66143), shown: Span(655, 656), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66151, 66198), shown: Span(656, 657), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66198, 66245), shown: Span(657, 658), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66256, 66306), shown: Span(658, 659), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66306, 66358), shown: Span(659, 660), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66372, 66425), shown: Span(660, 661), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66425, 66468), shown: Span(661, 662), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66468, 66513), shown: Span(662, 663), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66425, 66468), shown: Span(663, 664), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66468, 66513), shown: Span(664, 665), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66523, 66572), shown: Span(665, 666), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 175
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 175, text: Span(65741, 65794), shown: Span(666, 667), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66425, 66468), shown: Span(667, 668), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66468, 66513), shown: Span(668, 669), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66425, 66468), shown: Span(669, 670), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66582, 66631), shown: Span(670, 671), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 170
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 170, text: Span(66638, 66684), shown: Span(671, 672), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(66002, 66032), shown: Span(672, 673), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66694, 66743), shown: Span(673, 674), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66751, 66798), shown: Span(674, 675), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66810, 66861), shown: Span(675, 676), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 171
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 171, text: Span(66871, 66920), shown: Span(676, 677), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(66930, 66966), shown: Span(677, 678), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(66970, 67000), shown: Span(678, 679), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(67018, 67062), shown: Span(679, 680), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 168
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 168, text: Span(67084, 67132), shown: Span(680, 681), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 177
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 177, text: Span(67148, 67202), shown: Span(681, 682), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 179
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 179, text: Span(67202, 67246), shown: Span(682, 683), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 179
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 179, text: Span(67202, 67246), shown: Span(683, 684), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 179
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 179, text: Span(67202, 67246), shown: Span(684, 685), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 179
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 179, text: Span(67202, 67246), shown: Span(685, 686), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 179
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 179, text: Span(67202, 67246), shown: Span(686, 687), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 179
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 179, text: Span(67202, 67246), shown: Span(687, 688), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 179
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 179, text: Span(67202, 67246), shown: Span(688, 689), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 182
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 182, text: Span(67252, 67317), shown: Span(689, 690), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 182
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 182, text: Span(67252, 67317), shown: Span(690, 691), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 182
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 182, text: Span(67317, 67381), shown: Span(691, 692), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 182
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 182, text: Span(67317, 67381), shown: Span(24, 25), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 184
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 184, text: Span(67381, 67413), shown: Span(692, 693), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 186
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 186, text: Span(67413, 67445), shown: Span(212, 213), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 188
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 188, text: Span(67445, 67486), shown: Span(212, 213), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 188
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 188, text: Span(67445, 67486), shown: Span(693, 694), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 188
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 188, text: Span(67486, 67532), shown: Span(4, 5), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 190
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 190, text: Span(67532, 67576), shown: Span(694, 695), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 190
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 190, text: Span(67576, 67615), shown: Span(695, 696), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 190
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 190, text: Span(67615, 67653), shown: Span(695, 696), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 192
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 192, text: Span(67653, 67697), shown: Span(9, 10), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 194
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 194, text: Span(67697, 67744), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67744, 67784), shown: Span(696, 697), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67784, 67852), shown: Span(692, 693), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67744, 67784), shown: Span(205, 206), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67784, 67852), shown: Span(697, 698), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67744, 67784), shown: Span(698, 699), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67784, 67852), shown: Span(699, 700), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67744, 67784), shown: Span(700, 701), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 195
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 195, text: Span(67784, 67852), shown: Span(701, 702), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 197
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 197, text: Span(67852, 67954), shown: Span(702, 703), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 198
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 198, text: Span(67969, 68031), shown: Span(703, 704), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 200
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 200, text: Span(68046, 68084), shown: Span(704, 705), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 201
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 201, text: Span(67381, 67413), shown: Span(705, 706), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 201
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 201, text: Span(27539, 27564), shown: Span(706, 707), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 201
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 201, text: Span(27564, 27602), shown: Span(707, 708), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 203
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 203, text: Span(68084, 68133), shown: Span(708, 709), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 204
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 204, text: Span(68140, 68219), shown: Span(709, 710), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 206
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 206, text: Span(68219, 68270), shown: Span(710, 711), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 207
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 207, text: Span(68270, 68312), shown: Span(689, 690), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(68312, 68346), shown: Span(711, 712), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(67381, 67413), shown: Span(708, 709), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(68346, 68379), shown: Span(712, 713), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 207
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 207, text: Span(68384, 68425), shown: Span(713, 714), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 207
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 207, text: Span(68270, 68312), shown: Span(714, 715), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(68312, 68346), shown: Span(715, 716), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(67381, 67413), shown: Span(699, 700), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(68312, 68346), shown: Span(716, 717), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(67381, 67413), shown: Span(705, 706), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(68346, 68379), shown: Span(717, 718), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 207
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 207, text: Span(68270, 68312), shown: Span(718, 719), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(68312, 68346), shown: Span(719, 720), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 208
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 208, text: Span(67381, 67413), shown: Span(697, 698), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 210
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 210, text: Span(68425, 68484), shown: Span(720, 721), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 211
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 211, text: Span(68494, 68535), shown: Span(721, 722), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 213
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 213, text: Span(68546, 68580), shown: Span(722, 723), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 214
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 214, text: Span(68580, 68630), shown: Span(723, 724), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 216
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 216, text: Span(68630, 68669), shown: Span(710, 711), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 217
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 217, text: Span(68669, 68722), shown: Span(724, 725), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 219
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 219, text: Span(68731, 68771), shown: Span(725, 726), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 220
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 220, text: Span(68781, 68819), shown: Span(726, 727), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 222
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 222, text: Span(68219, 68246), shown: Span(710, 711), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 223
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 223, text: Span(68819, 68877), shown: Span(727, 728), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 227
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 227, text: Span(68219, 68270), shown: Span(710, 711), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 229
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 229, text: Span(68877, 68936), shown: Span(728, 729), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 230
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 230, text: Span(28230, 28255), shown: Span(218, 219), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 230
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 230, text: Span(28060, 28088), shown: Span(210, 211), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 232
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 232, text: Span(68936, 69075), shown: Span(218, 219), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 234
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 234, text: Span(69075, 69123), shown: Span(729, 730), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 236
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 236, text: Span(69123, 69165), shown: Span(73, 74), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 244
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 244, text: Span(64560, 64592), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 245
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 245, text: Span(65578, 65608), shown: Span(730, 731), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 246
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 246, text: Span(8340, 8373), shown: Span(97, 98), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 247
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 247, text: Span(69176, 69215), shown: Span(731, 732), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 248
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 248, text: Span(69215, 69259), shown: Span(190, 191), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 256
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 256, text: Span(64560, 64592), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 257
Demand { rule: 87, vuid: 0, file: Span(59558, 59593), line: 257, text: Span(69259, 69291), shown: Span(732, 733), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 261
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 261, text: Span(64560, 64592), shown: Span(72, 73), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 265
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 265, text: Span(65578, 65608), shown: Span(642, 643), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 265
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 265, text: Span(69300, 69335), shown: Span(733, 734), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69352, 69408), shown: Span(734, 735), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69424, 69479), shown: Span(735, 736), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(66372, 66425), shown: Span(736, 737), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 263
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 263, text: Span(69479, 69507), shown: Span(737, 738), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 264
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 264, text: Span(69515, 69553), shown: Span(738, 739), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69560, 69606), shown: Span(739, 740), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69620, 69673), shown: Span(740, 741), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69680, 69726), shown: Span(741, 742), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 264
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 264, text: Span(69515, 69553), shown: Span(742, 743), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69726, 69771), shown: Span(743, 744), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69771, 69814), shown: Span(744, 745), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69726, 69771), shown: Span(163, 164), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69771, 69814), shown: Span(698, 699), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69821, 69867), shown: Span(745, 746), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69876, 69924), shown: Span(746, 747), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69924, 69964), shown: Span(589, 590), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69964, 70004), shown: Span(604, 605), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70004, 70044), shown: Span(747, 748), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70044, 70086), shown: Span(36, 37), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69726, 69771), shown: Span(630, 631), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69771, 69814), shown: Span(696, 697), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 265
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 265, text: Span(70086, 70116), shown: Span(748, 749), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69620, 69673), shown: Span(749, 750), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69680, 69726), shown: Span(750, 751), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70116, 70159), shown: Span(751, 752), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 263
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 263, text: Span(70165, 70195), shown: Span(752, 753), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69924, 69964), shown: Span(753, 754), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69964, 70004), shown: Span(754, 755), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70004, 70044), shown: Span(755, 756), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(69771, 69814), shown: Span(756, 757), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70208, 70260), shown: Span(757, 758), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70274, 70327), shown: Span(758, 759), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70339, 70390), shown: Span(759, 760), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 265
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 265, text: Span(70403, 70442), shown: Span(760, 761), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70451, 70499), shown: Span(761, 762), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70513, 70566), shown: Span(762, 763), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 266
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 266, text: Span(70577, 70627), shown: Span(763, 764), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 269
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 269, text: Span(5971, 6007), shown: Span(76, 77), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 270
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 270, text: Span(65578, 65608), shown: Span(730, 731), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 270
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 270, text: Span(70627, 70663), shown: Span(764, 765), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 271
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 271, text: Span(70663, 70708), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 271
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 271, text: Span(69075, 69123), shown: Span(765, 766), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 271
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 271, text: Span(67202, 67246), shown: Span(682, 683), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 274
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 274, text: Span(70708, 70753), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 276
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 276, text: Span(70753, 70798), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 278
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 278, text: Span(70798, 70843), shown: Span(0, 0), help: Span(0, 0) },
// "spec/spirv/signatures/extended.spec", 280
Demand { rule: 88, vuid: 0, file: Span(59558, 59593), line: 280, text: Span(70663, 70708), shown: Span(0, 0), help: Span(0, 0) },
],
};
